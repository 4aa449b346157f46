package cloudsim

import (
	"cmp"
	"net/http"
	"strconv"
	"strings"
)

// Each stack's Grafana is served as an instance of its own too, with the same accounts and tokens.
// Its address has a path, as that of a self-hosted one may.
const instancePrefix = "/grafana"

// AdminAuth is the basic authentication of every instance.
const AdminAuth = "admin:simulated password"

// InstancePath returns where a stack's Grafana is, below the simulator's address. The stack is a slug or an ID.
func InstancePath(stack string) string { return instancePrefix + "/" + stack }

func (c *Cloud) grafanaRoutes() []route {
	const all = instancePrefix + "/{stack}/api/serviceaccounts"
	direct := func(method, below string, handle func(call, *stackRecord) reply) route {
		return route{method: method, pattern: all + below, admit: c.admitToInstance, handle: func(in call) reply {
			return handle(in, c.grafanaOf(in))
		}}
	}
	return []route{
		direct(http.MethodGet, "/search", c.searchAccounts),
		direct(http.MethodGet, "/{account}", c.getAccount),
		direct(http.MethodGet, "/{account}/tokens", c.listAccountTokens),
		direct(http.MethodPost, "/{account}/tokens", c.createAccountToken),
		direct(http.MethodDelete, "/{account}/tokens/{token}", c.deleteAccountToken),
	}
}

// grafanaOf returns the stack whose accounts a call sees. Only basic authentication can choose another organization, and each of those is empty.
func (c *Cloud) grafanaOf(in call) *stackRecord {
	own := strconv.Itoa(grafanaOrgID)
	if _, isBearer := bearerToken(in.header); !isBearer && cmp.Or(in.header.Get("X-Grafana-Org-Id"), own) != own {
		return &stackRecord{}
	}
	return cmp.Or(c.stacks.find(in.params["stack"]), &stackRecord{})
}

// admitToInstance takes the administrator, or a working token of one of the instance's Admin accounts.
func (c *Cloud) admitToInstance(in call) *apiError {
	s := c.stacks.find(in.params["stack"])
	if !s.isLive() {
		return notFound("Unknown instance")
	}
	if user, password, _ := (&http.Request{Header: in.header}).BasicAuth(); user+":"+password == AdminAuth {
		return nil
	}
	secret, _ := bearerToken(in.header)
	switch t := c.workingToken(secret); {
	case t == nil || t.account == nil || t.account.stack != s:
		return &apiError{status: http.StatusUnauthorized, message: "Invalid API key"}
	case !strings.EqualFold(t.account.Role, "Admin"):
		return &apiError{status: http.StatusForbidden, message: "You'll need additional permissions to perform this action"}
	default:
		return nil
	}
}
