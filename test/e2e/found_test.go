package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

func (f *fixture) member(user, role string) *object {
	f.t.Helper()
	return f.managed(memberKind, user, fields{"org": cloudsim.OrgSlug, "user": user, "role": role}, nil, nil)
}

func TestFoundMemberIsLeftWithAWarning(t *testing.T) {
	t.Parallel()
	inBothScopesOf(t, unpolledEnvironment(t), cloudsim.Options{}, func(t *testing.T, f *fixture) {
		f.cloud.AddMember(cloudsim.Member{Username: "founder", Role: "Admin"})
		member := f.member("founder", "Admin")
		f.converge(member)
		f.delete(member)
		f.expectWrites()
		must(t, local.Poll(f.ctx(), func() error {
			if warnings := f.warnings(member); !slices.ContainsFunc(warnings, func(message string) bool { return strings.Contains(message, "founder") }) {
				return fmt.Errorf("no warning names the member: %q", warnings)
			}
			return nil
		}))
	})
}
