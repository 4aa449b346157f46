package config

import ujconfig "github.com/crossplane/upjet/v2/pkg/config"

// The rotating kinds have no references in the released API, and one Secret key.
func rotatingToken(*ujconfig.Resource) {}
