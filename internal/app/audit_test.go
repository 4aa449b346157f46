package app

import (
	"strings"
	"testing"
)

func TestTheAuditLogDropsNoLine(t *testing.T) {
	const burst = 1000
	var out strings.Builder
	log := auditLog(&out)
	for range burst {
		log.Info("Write")
	}
	if lines := strings.Count(out.String(), `"msg":"Write"`); lines != burst {
		t.Errorf("%d of %d lines were written", lines, burst)
	}
}
