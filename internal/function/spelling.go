package function

import "strings"

// These repeat the rules of config/patch, because importing it would link
// Upjet and the Terraform SDK. The convergence test holds the two together.

func canonicalSlug(slug string) string {
	return strings.ToLower(strings.TrimSpace(slug))
}

// pinnedVersion returns "" for a version that floats.
func pinnedVersion(version string) string {
	version = canonicalSlug(version)
	if version == "" || version == "latest" {
		return ""
	}
	if len(version) > 1 && version[1] >= '0' && version[1] <= '9' {
		return strings.TrimPrefix(version, "v")
	}
	return version
}
