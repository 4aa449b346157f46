// Command xpkg builds and pushes packages for "make package" and "make push".
package main

import (
	"context"
	"fmt"

	"github.com/alecthomas/kingpin/v2"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/tarball"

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

	push := kingpin.Command("push", "Publish packages as one multi-platform index, and print its digest.")
	tag := push.Arg("tag", "host/path:tag").Required().String()
	files := push.Arg("files", "One package per platform.").Required().ExistingFiles()

	// A value that starts with "@" is not the name of a file with more arguments.
	kingpin.EnableFileExpansion = false
	var err error
	switch kingpin.Parse() {
	case build.FullCommand():
		err = write(p, *output)
	case push.FullCommand():
		err = publish(*tag, *files)
	}
	kingpin.FatalIfError(err, "")
}

func write(p xpkg.Package, output string) error {
	image, err := p.Build()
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
