// Package version holds the version of the binaries.
package version

import "runtime/debug"

const unknown = "v0.0.0-dev"

// Version is set by the linker. Without that, as after "go install", it is the module's.
var Version = unknown

// Controllers is the reference of the release's drop-in package. The linker sets it in a release's plugin.
var Controllers string

func init() {
	if build, ok := debug.ReadBuildInfo(); ok {
		Version = choose(Version, build.Main.Version)
	}
}

func choose(linked, module string) string {
	if linked != unknown || module == "" || module == "(devel)" {
		return linked
	}
	return module
}
