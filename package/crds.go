// Package xpkg gives programs what the Crossplane package holds.
package xpkg

import "embed"

// CRDs has a file for each kind, named crds/GROUP_PLURAL.yaml.
//
//go:embed crds/*.yaml
var CRDs embed.FS
