// Package cloudsim is a stateful simulator of the grafana.com API, for tests
// and the demo. It shares no types with the client, so that a mistake in one
// is not mirrored in the other.
//
// Each area of the API has its state in Cloud and its endpoints in a route
// list that New collects.
package cloudsim

import (
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// Token is the access policy token that a new Cloud accepts.
const Token = "glc_simulated"

const defaultSlugReservation = 30 * time.Second

// Options configure a Cloud. The zero value answers at once and is never busy.
type Options struct {
	Assumptions Assumptions
	// Latency is added to each request.
	Latency time.Duration
	// BusyFor is how long a stack refuses writes with "operation in progress"
	// after a plugin write. Overlapping plugin writes are refused regardless.
	BusyFor time.Duration
	// ReadyAfter is how long a created stack is not ready and its connections
	// give 404.
	ReadyAfter time.Duration
	// ReserveSlugFor is how long a deleted stack's slug gets "deleted
	// recently". The default is 30 s.
	ReserveSlugFor time.Duration
	// CleanupLag is how long the slug gets "same slug already exists" once
	// its reservation has ended.
	CleanupLag time.Duration
	// HideNewStacksFor is how long a created stack gives 404 on its own GET.
	HideNewStacksFor time.Duration
	// RequestsPerSecond is how many calls each bearer token may make in any one
	// second. Further ones get 429 and have no effect. grafana.com allows about
	// 6, and 0 means no limit.
	RequestsPerSecond int
	// PolicyQuota is how many policy and policy token calls, reads included,
	// each bearer token may make in a QuotaWindow. Further ones get 429 and
	// have no effect. 0 means no limit.
	PolicyQuota int
	// QuotaWindow starts with the first call that it counts. The default is 1 h.
	QuotaWindow time.Duration
	// MaxTokenLifetime shortens service account tokens that ask for a longer
	// life, or for no expiry. 0 means no limit.
	MaxTokenLifetime time.Duration
	// ReadLag makes GET requests see the resources as they were that long ago.
	// Changes made out of band lag too. Writes, and methods such as Stacks, see
	// the present.
	ReadLag time.Duration
	// UninstallDelay is how long a plugin stays installed after its uninstall
	// was accepted.
	UninstallDelay time.Duration
	// TokenActivationDelay is how long Works is false for a new policy token.
	TokenActivationDelay time.Duration
}

// Cloud is one simulated organisation. It is an http.Handler that serves the
// API under /api, and is safe for concurrent use.
type Cloud struct {
	options Options
	org     org
	routes  []route
	// clockOffset is shared with the other orgs.
	clockOffset *atomic.Int64
	log         requestLog
	faults      faultList

	// mu guards what follows. It is never held while waiting or calling back.
	mu sync.Mutex
	resources
	// past holds earlier resources for lagging reads, oldest first.
	past    []pastResources
	readLag time.Duration
	// These are keyed by bearer token.
	acceptedTokens map[string]scopeSet
	otherOrgs      map[string]*Cloud
	quotas         map[string]quotaWindow
	paces          map[string]pace

	// foreignSlugs belong to stacks of organizations that are not simulated.
	foreignSlugs []string
	catalogue    catalogue
	spelling     spelling
	users        []*user
	uninstalls   []pendingUninstall
	// address is where the simulator is served, if it knows.
	address    string
	monitoring monitoring

	lastInstallationID, lastPolicySerial, lastTokenSerial, lastMembershipID int
}

// New returns a Cloud with no stacks and an empty catalogue.
func New(options Options) *Cloud {
	if options.ReserveSlugFor == 0 {
		options.ReserveSlugFor = defaultSlugReservation
	}
	if options.QuotaWindow == 0 {
		options.QuotaWindow = defaultQuotaWindow
	}
	c := &Cloud{
		quotas:         map[string]quotaWindow{},
		paces:          map[string]pace{},
		options:        options,
		org:            org{id: OrgID, slug: OrgSlug, name: "Acme"},
		clockOffset:    new(atomic.Int64),
		readLag:        options.ReadLag,
		acceptedTokens: map[string]scopeSet{Token: nil},
		otherOrgs:      map[string]*Cloud{},
		resources:      resources{stacks: newStackIndex()},
		catalogue:      newCatalogue(),
	}
	c.routes = slices.Concat(
		scoped("stacks", c.stackRoutes(), c.instanceRoutes(), c.connectionRoutes(), c.regionRoutes()),
		scoped("stack-plugins", c.pluginRoutes()),
		scoped("accesspolicies", c.policyRoutes(), c.policyTokenRoutes()),
		withScope("stack-service-accounts:write", c.accountRoutes(), c.accountTokenRoutes()),
		scoped("orgs", c.orgRoutes()),
		scoped("org-members", c.memberRoutes()),
		c.catalogueRoutes(), c.grafanaRoutes(), c.monitoringRoutes(),
	)
	c.monitoring.tenants = map[int]*MonitoringTenant{}
	return c
}

// ServedAt tells the simulator its own address. From then on, its stacks name
// its Synthetic Monitoring, where they would name a host of Grafana's.
func (c *Cloud) ServedAt(address string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.address = address
}

// Configure changes the options that apply to each request. No request may be in flight.
func (c *Cloud) Configure(edit func(*Options)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	edit(&c.options)
}

// Now is the simulator's time: real time plus all that was passed to Advance.
func (c *Cloud) Now() time.Time {
	return time.Now().Add(time.Duration(c.clockOffset.Load()))
}

// Advance moves the simulator's clock, and so skews it against its clients'. A
// negative d puts it behind. Advance does not shorten Latency or a fault's
// Delay, which stand for the network.
func (c *Cloud) Advance(d time.Duration) {
	c.clockOffset.Add(int64(d))
}

// AcceptToken makes a bearer token valid, with every scope.
func (c *Cloud) AcceptToken(token string) { c.AcceptScopedToken(token) }

// AcceptScopedToken makes a bearer token valid. If scopes are given, a request
// that needs any other fails with 403. A second call replaces the token's scopes.
func (c *Cloud) AcceptScopedToken(token string, scopes ...string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.acceptedTokens[token] = slices.Clone(scopes)
}

// RevokeToken makes requests with a bearer token fail with 401.
func (c *Cloud) RevokeToken(token string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.acceptedTokens, token)
}
