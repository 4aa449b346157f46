package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

func (f *fixture) member(user, role string) *object {
	f.T.Helper()
	return f.managed(harness.MemberKind, user, fields{"org": cloudsim.OrgSlug, "user": user, "role": role}, nil, nil)
}

func TestFoundMemberIsLeftWithAWarning(t *testing.T) {
	t.Parallel()
	inBothScopesOf(t, unpolledEnvironment(t), cloudsim.Options{}, func(_ *testing.T, f *fixture) {
		f.Cloud.AddMember(cloudsim.Member{Username: "founder", Role: "Admin"})
		member := f.member("founder", "Admin")
		f.Converge(member)
		f.Delete(member)
		f.ExpectWrites()
		f.Eventually(func() error {
			if warnings := f.warnings(member); !slices.ContainsFunc(warnings, func(message string) bool { return strings.Contains(message, "founder") }) {
				return fmt.Errorf("no warning names the member: %q", warnings)
			}
			return nil
		})
	})
}
