// Command xpkg builds and pushes packages for "make package", "make rebuild" and "make push".
package main

import (
	"context"
	"fmt"

	"github.com/alecthomas/kingpin/v2"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/tarball"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/xpkg"
)

func main() {
	var p xpkg.Package
	build := kingpin.Command("build", "Write one platform's package.")
	build.Flag("binary", "The entrypoint.").Required().ExistingFileVar(&p.Binary)
	build.Flag("architecture", "The binary's GOARCH.").Required().StringVar(&p.Architecture)
	build.Flag("package-version", "The version to stamp.").Required().StringVar(&p.Version)
	build.Flag("example", "An example manifest.").ExistingFilesVar(&p.Examples)
	output := build.Flag("output", "The file to write.").Required().String()
	build.Arg("manifests", "The metadata and the CRDs.").Required().ExistingFilesVar(&p.Manifests)

	var request rebuild.Request
	checkBase := kingpin.Command("check-base", "Fail if a rebuild would be refused. It needs no binary.")
	addRequestFlags(checkBase, &request)

	rebuildBase := kingpin.Command("rebuild", "Write one platform's rebuilt package: Grafana's, with our controllers inside.")
	addRequestFlags(rebuildBase, &request)
	binary := rebuildBase.Flag("binary", "Our provider.").Required().ExistingFile()
	version := rebuildBase.Flag("package-version", "The version to stamp.").Required().String()
	rebuiltOutput := rebuildBase.Flag("output", "The file to write.").Required().String()

	push := kingpin.Command("push", "Publish packages as one multi-platform index, and print its digest.")
	tag := push.Arg("tag", "host/path:tag").Required().String()
	files := push.Arg("files", "One package per platform.").Required().ExistingFiles()

	// A value that starts with "@" is not the name of a file with more arguments.
	kingpin.EnableFileExpansion = false
	var err error
	switch kingpin.Parse() {
	case build.FullCommand():
		err = write(p, *output)
	case checkBase.FullCommand():
		_, err = request.Plan(context.Background())
	case rebuildBase.FullCommand():
		err = writeRebuilt(request, *binary, *version, *rebuiltOutput)
	case push.FullCommand():
		err = publish(*tag, *files)
	}
	kingpin.FatalIfError(err, "")
}

func addRequestFlags(command *kingpin.CmdClause, request *rebuild.Request) {
	command.Flag("base", "Grafana's package: an .xpkg file, host/path:tag or host/path@digest.").Required().StringVar(&request.Base)
	command.Flag("kinds", "The kinds to take over, with commas between them. The default is all.").StringVar(&request.Kinds)
	command.Flag("architecture", "The platform's GOARCH.").Required().StringVar(&request.Architecture)
	command.Flag("crds", "The folder of our CRDs.").Default("package/crds").StringVar(&request.CRDFolder)
}

func write(p xpkg.Package, output string) error {
	image, err := p.Build()
	if err != nil {
		return err
	}
	return xpkg.WriteFile(output, image)
}

func writeRebuilt(request rebuild.Request, binary, version, output string) error {
	plan, err := request.Plan(context.Background())
	if err != nil {
		return err
	}
	image, err := plan.Build(binary, version)
	if err != nil {
		return err
	}
	return xpkg.WriteFile(output, image)
}

func publish(tag string, files []string) error {
	images := make([]v1.Image, len(files))
	for i, file := range files {
		var err error
		if images[i], err = tarball.ImageFromPath(file, nil); err != nil {
			return fmt.Errorf("cannot read %s: %w", file, err)
		}
	}
	pushed, err := xpkg.Push(context.Background(), tag, images...)
	if err == nil {
		fmt.Println(pushed)
	}
	return err
}
