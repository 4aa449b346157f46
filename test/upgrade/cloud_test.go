package upgrade

import "github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"

const (
	plugin        = "grafana-clock-panel"
	pluginVersion = "1.0.0"
	// newerVersion is there for a wrong upgrade to take.
	newerVersion = "1.1.0"
)

// A cloudState is what the simulator holds.
type cloudState struct {
	Stacks   []cloudsim.Stack   `json:"stacks"`
	Policies []cloudsim.Policy  `json:"policies"`
	Accounts []cloudsim.Account `json:"accounts"`
	Members  []cloudsim.Member  `json:"members"`
	// Plugins maps a stack's slug to its version of the plugin.
	Plugins map[string]string      `json:"plugins"`
	Tokens  []cloudsim.IssuedToken `json:"tokens"`
	// Monitoring is keyed by the slugs of the stacks that have it.
	Monitoring map[string]cloudsim.MonitoringTenant `json:"monitoring"`
}

func (w *world) cloudState() cloudState {
	s := cloudState{
		Stacks: w.Cloud.Stacks(), Policies: w.Cloud.Policies(), Accounts: w.Cloud.Accounts(), Members: w.Cloud.Members(),
		Plugins: map[string]string{}, Tokens: w.Cloud.Tokens(), Monitoring: map[string]cloudsim.MonitoringTenant{},
	}
	for _, stack := range s.Stacks {
		if version, ok := w.Cloud.Installed(stack.Slug, plugin); ok {
			s.Plugins[stack.Slug] = version
		}
		if tenant := w.Cloud.Monitoring(stack.Slug); tenant.Key != "" {
			s.Monitoring[stack.Slug] = tenant
		}
	}
	return s
}

func (w *world) seedCloud(s cloudState) {
	for _, stack := range s.Stacks {
		w.Cloud.AddStack(stack)
	}
	for _, policy := range s.Policies {
		w.Cloud.AddPolicy(policy)
	}
	for _, account := range s.Accounts {
		w.Cloud.AddAccount(account)
	}
	for _, member := range s.Members {
		w.Cloud.AddMember(member)
	}
	for stack, version := range s.Plugins {
		w.Cloud.SetPlugin(stack, plugin, version)
	}
	for stack, tenant := range s.Monitoring {
		w.Cloud.SetMonitoring(stack, tenant)
	}
	for _, token := range s.Tokens {
		w.Cloud.AddToken(token)
	}
}
