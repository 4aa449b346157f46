package cloudsim

import (
	"fmt"
	"net/http"
	"slices"
)

// MonitoringPath is where Synthetic Monitoring is, below the simulator's address.
const MonitoringPath = "/sm"

const validatePath = MonitoringPath + "/api/v1/token/validate"

// PublisherScopes are those that the policy of a publisher key needs.
var PublisherScopes = []string{"stacks:read", "metrics:write", "logs:write", "traces:write"}

// A MonitoringTenant is Synthetic Monitoring on one stack.
type MonitoringTenant struct {
	// Key is what its probes publish with. It is empty before the first install.
	Key string
	// AccessTokens are those that work, oldest first.
	AccessTokens []string
}

type monitoring struct {
	// tenants are keyed by the stack's ID.
	tenants    map[int]*MonitoringTenant
	lastSerial int
}

type monitoringError struct {
	Code    int    `json:"code"`
	Message string `json:"msg"`
	Err     string `json:"err"`
}

// Monitoring returns the tenant of a live stack, which is empty if there is none.
func (c *Cloud) Monitoring(stack string) MonitoringTenant {
	c.mu.Lock()
	defer c.mu.Unlock()
	if tenant := c.monitoring.tenants[c.mustStack(stack).ID]; tenant != nil {
		return MonitoringTenant{Key: tenant.Key, AccessTokens: slices.Clone(tenant.AccessTokens)}
	}
	return MonitoringTenant{}
}

// SetMonitoring gives a stack a tenant out of band.
func (c *Cloud) SetMonitoring(stack string, tenant MonitoringTenant) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.monitoring.tenants[c.mustStack(stack).ID] = &tenant
}

// EndAccessTokens deletes a tenant's access tokens out of band.
func (c *Cloud) EndAccessTokens(stack string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if tenant := c.monitoring.tenants[c.mustStack(stack).ID]; tenant != nil {
		tenant.AccessTokens = nil
	}
}

func (c *Cloud) monitoringRoutes() []route {
	return []route{
		{method: http.MethodPost, pattern: MonitoringPath + "/api/v1/register/install", admit: c.admitPublisher, handle: c.installMonitoring},
		{method: http.MethodPost, pattern: validatePath, admit: c.admitTenant, handle: func(call) reply {
			return success(map[string]bool{"isValid": true})
		}},
		{method: http.MethodDelete, pattern: MonitoringPath + "/api/v1/token/delete", admit: c.admitTenant, handle: c.deleteAccessToken},
	}
}

func (c *Cloud) admitPublisher(in call) *apiError {
	key, _ := bearerToken(in.header)
	t := c.workingToken(key)
	switch {
	case t != nil && t.policy != nil && !slices.ContainsFunc(PublisherScopes, func(scope string) bool { return !slices.Contains(t.policy.Scopes, scope) }):
		return nil
	case c.options.Assumptions.RefusedKeyIsForbidden:
		return &apiError{status: http.StatusForbidden, message: "the key may not publish"}
	default:
		return &apiError{status: http.StatusUnauthorized, message: "the key may not publish"}
	}
}

// tenantOf returns the tenant whose access token the call has, or nil.
func (c *Cloud) tenantOf(in call) *MonitoringTenant {
	token, _ := bearerToken(in.header)
	for _, tenant := range c.monitoring.tenants {
		if slices.Contains(tenant.AccessTokens, token) {
			return tenant
		}
	}
	return nil
}

func (c *Cloud) admitTenant(in call) *apiError {
	if c.tenantOf(in) == nil {
		return &apiError{status: http.StatusUnauthorized, message: "invalid API token"}
	}
	return nil
}

func (c *Cloud) installMonitoring(in call) reply {
	body, err := decodeBody[struct {
		Stack   int `json:"stackId"`
		Metrics int `json:"metricsInstanceId"`
		Logs    int `json:"logsInstanceId"`
	}](in)
	s := c.stacks.byID[body.Stack]
	if err != nil || !s.isLive() || body.Metrics != tenantsOf(s).ofKind(tenantPrometheus).id || body.Logs != tenantsOf(s).ofKind(tenantLogs).id {
		return failure(badRequest("the instances are not those of a stack"))
	}
	m := &c.monitoring
	if m.tenants[s.ID] == nil || c.options.Assumptions.InstallEndsAccessTokens {
		m.tenants[s.ID] = &MonitoringTenant{}
	}
	m.lastSerial++
	// Real ones have no prefix by which they could be masked.
	tenant, token := m.tenants[s.ID], fmt.Sprintf("simulated-access-%08d", m.lastSerial)
	tenant.Key, _ = bearerToken(in.header)
	tenant.AccessTokens = append(tenant.AccessTokens, token)
	return success(struct {
		AccessToken string         `json:"accessToken"`
		Tenant      map[string]int `json:"tenantInfo"`
	}{token, map[string]int{"id": s.ID}})
}

func (c *Cloud) deleteAccessToken(in call) reply {
	token, _ := bearerToken(in.header)
	if tenant := c.tenantOf(in); tenant != nil {
		tenant.AccessTokens = slices.DeleteFunc(tenant.AccessTokens, func(other string) bool { return other == token })
	}
	return success(map[string]string{"msg": "token deleted"})
}
