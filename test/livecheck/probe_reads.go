package livecheck

import (
	"context"
	"slices"
	"time"
)

type release struct {
	Version      string
	CreatedAt    time.Time
	IsCompatible bool
}

func (s *session) releases(ctx context.Context) ([]release, error) {
	list, err := decode[struct{ Items []release }](s.call(ctx, get("/plugins/"+s.settings.Plugin+"/versions")))
	return list.Items, err
}

func (s *session) catalogueNeedsToken(ctx context.Context) finding {
	req := get("/plugins/" + s.settings.Plugin)
	if err := mustSucceed(s.call(ctx, req)); err != nil {
		return untried(err)
	}
	req.withoutToken = true
	return assume(accepted).against(unauthorized).judge(s.call(ctx, req))
}

func (s *session) releasesAreOldestFirst(ctx context.Context) finding {
	releases, err := s.releases(ctx)
	if err != nil {
		return untried(err)
	}
	oldestFirst := slices.IsSortedFunc(releases, func(a, b release) int { return a.CreatedAt.Compare(b.CreatedAt) })
	newestFirst := slices.IsSortedFunc(releases, func(a, b release) int { return b.CreatedAt.Compare(a.CreatedAt) })
	if oldestFirst == newestFirst {
		return finding{notTried, "the dates of the releases show neither order"}
	}
	return observed(newestFirst, "the newest came first", "the oldest came first")
}

func (s *session) oldConnections(ctx context.Context) (reply, error) {
	return s.call(ctx, get(instancePath(s.stack.ID)+"/connections"))
}

func (s *session) oldConnectionsAreGone(ctx context.Context) finding {
	return assume(accepted).against(gone).judge(s.oldConnections(ctx))
}

func (s *session) oldConnectionsLackCNAME(ctx context.Context) finding {
	type tenant struct{ IPAllowListCNAME string }
	connections, err := decode[struct{ PrivateConnectivityInfo struct{ Tenants []tenant } }](s.oldConnections(ctx))
	if err != nil {
		return untried(err)
	}
	tenants := connections.PrivateConnectivityInfo.Tenants
	if len(tenants) == 0 {
		return finding{notTried, "the stack's connections list no tenants"}
	}
	return observed(slices.ContainsFunc(tenants, func(t tenant) bool { return t.IPAllowListCNAME != "" }), "a tenant had one", "no tenant had one")
}
