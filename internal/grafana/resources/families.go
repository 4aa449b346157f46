package resources

import (
	"strings"
)

// The families of kinds.
const (
	StackFamily         = "stack"
	PluginFamily        = "plugin"
	MemberFamily        = "member"
	PolicyFamily        = "policy"
	PolicyTokenFamily   = "policy token"
	AccountFamily       = "service account"
	AccountTokenFamily  = "service account token"
	InstanceTokenFamily = "instance token"
	MonitoringFamily    = "monitoring"
)

// FullNames completes an object's external names with their parents, where they mean nothing without those.
// A plugin or a member needs no external name, so its spec gives one more.
func (k Kind) FullNames(externalNames []string, values Arguments) (names []string) {
	stack, account := values.text("stack_slug"), accountNumber(values.text("service_account_id"))
	for _, name := range externalNames {
		switch name = strings.TrimSpace(name); {
		case name == "":
		case k.Family == AccountTokenFamily:
			names = append(names, stack+":"+account+":"+name)
		case k.Family == InstanceTokenFamily:
			names = append(names, values.text("name_prefix")+":"+account+":"+name)
		case k.Family == AccountFamily && isNumber(name):
			names = append(names, stack+":"+name)
		default:
			names = append(names, name)
		}
	}
	if k.Shared {
		names = append(names, loosely(k.Name(&Session{Spec: values})))
	}
	// These outlast a rename of the stack, the organization or the user.
	switch k.Family {
	case PluginFamily:
		names = append(names, values.text("stack_id")+":"+values.text("slug"))
	case MemberFamily:
		names = append(names, k.Key(values))
	}
	return names
}
