package function

import "cmp"

// upgradeRules are a PluginInstallation's, passed on as they were typed. The provider checks them.
type upgradeRules struct {
	UpgradePolicy     string `json:"upgradePolicy,omitempty"`
	UpgradeConstraint string `json:"upgradeConstraint,omitempty"`
	MinimumReleaseAge string `json:"minimumReleaseAge,omitempty"`
	UpgradeWindow     window `json:"upgradeWindow,omitzero"`
}

type window struct {
	Schedule string `json:"schedule,omitempty"`
	Duration string `json:"duration,omitempty"`
	TimeZone string `json:"timeZone,omitempty"`
}

// typedRules tell an omitted rule, which takes the default, from an empty one, which lifts it.
type typedRules struct {
	UpgradePolicy     string  `json:"upgradePolicy"`
	UpgradeConstraint *string `json:"upgradeConstraint"`
	MinimumReleaseAge *string `json:"minimumReleaseAge"`
	UpgradeWindow     *window `json:"upgradeWindow"`
}

func (t typedRules) over(defaults upgradeRules) upgradeRules {
	return upgradeRules{
		UpgradePolicy:     cmp.Or(t.UpgradePolicy, defaults.UpgradePolicy),
		UpgradeConstraint: *cmp.Or(t.UpgradeConstraint, &defaults.UpgradeConstraint),
		MinimumReleaseAge: *cmp.Or(t.MinimumReleaseAge, &defaults.MinimumReleaseAge),
		UpgradeWindow:     *cmp.Or(t.UpgradeWindow, &defaults.UpgradeWindow),
	}
}
