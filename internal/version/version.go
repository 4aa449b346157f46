// Package version holds the version that the build stamps into the binaries.
package version

// Version is set by the linker.
var Version = "v0.0.0-dev"
