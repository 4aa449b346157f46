package upgrade

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// expectDeletionLeavesOnlyFound lets children go first, since a parent would take
// along those that were wrongly left. A finalizer keeps that order, so that all
// objects can be deleted at once, and wait for an heir at the same time.
func (w *world) expectDeletionLeavesOnlyFound(recorded cloudState) {
	w.T.Helper()
	patchFinalizers := func(o *object, operation string) {
		patch := harness.JSON([]fields{{"op": operation, "path": "/metadata/finalizers/0", "value": "example.org/in-order"}})
		w.Must(w.Cluster.Client.Patch(w.Ctx(), o, client.RawPatch(types.JSONPatchType, []byte(patch))))
	}
	for _, o := range w.Objects {
		patchFinalizers(o, "add")
		w.RequestDeletion(o)
	}
	for _, step := range []struct {
		kinds []string
		names func(cloudState) []string
	}{
		{[]string{"Token"}, cloudState.tokenNames},
		{[]string{"Installation", "OrgMember", "ServiceAccount", "AccessPolicy", "Network"}, cloudState.middleNames},
		{[]string{"Stack"}, cloudState.stackNames},
	} {
		objects := w.ofKind(step.kinds...)
		for _, o := range objects {
			patchFinalizers(o, "remove")
		}
		for _, o := range objects {
			w.AwaitGone(o)
		}
		want := slices.DeleteFunc(step.names(recorded), func(name string) bool { return !strings.Contains(name, found) })
		if got := step.names(w.cloudState()); !slices.Equal(got, want) {
			w.T.Errorf("after deleting each %s, want %q left, got %q", strings.Join(step.kinds, ", "), want, got)
		}
	}
}

func (s cloudState) tokenNames() (names []string) {
	for _, token := range s.Tokens {
		names = append(names, token.Name)
	}
	return names
}

// middleNames names all that is neither a token nor a stack.
func (s cloudState) middleNames() (names []string) {
	for _, policy := range s.Policies {
		names = append(names, "policy "+policy.Name)
	}
	for _, account := range s.Accounts {
		names = append(names, "account "+account.Name)
	}
	for _, member := range s.Members {
		names = append(names, fmt.Sprintf("member %s as %s", member.Username, member.Role))
	}
	for stack, version := range s.Plugins {
		names = append(names, fmt.Sprintf("plugin %s on %s", version, stack))
	}
	for _, tenant := range s.Monitoring {
		names = append(names, tenant.AccessTokens...)
	}
	slices.Sort(names)
	return names
}

func (s cloudState) stackNames() (names []string) {
	for _, stack := range s.Stacks {
		names = append(names, stack.Slug)
	}
	return names
}
