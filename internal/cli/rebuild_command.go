package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/spf13/cobra"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/xpkg"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/version"
)

// A rebuilding is a request, and where its result goes: to a file or to a tag.
type rebuilding struct {
	rebuild.Request
	file, tag string
}

func rebuildCommand(p *program) *cobra.Command {
	command := &cobra.Command{
		Use:   "rebuild BASE --kinds LIST (-o FILE | --push REF)",
		Short: "Put our controllers into Grafana's provider package",
		Long: `Builds a package in which our controllers run the kinds that you name, and
Grafana's provider runs all others. BASE is Grafana's package: an .xpkg file,
host/path:tag or host/path@digest. The same input gives the same bytes.

It prints the files, or the pushed reference with its digest. It reads no
cluster. Registry logins come from ~/.docker/config.json or DOCKER_CONFIG.

Exit status: 0 built, 2 refused or failed.`,
		Example: `  kubectl grafana-cloud rebuild registry.example.org/grafana/provider-grafana:v2.13.0 \
    --kinds PluginInstallation --push registry.example.org/platform/provider-grafana:v2.13.0-1`,
	}
	var released []string
	if version.Controllers != "" {
		released = []string{version.Controllers}
	}
	r, flags := rebuilding{Request: rebuild.Request{Progress: p.progress}}, command.Flags()
	flags.StringVar(&r.Kinds, "kinds", "", "The kinds to take over, separated by commas, or '' for all")
	flags.StringArrayVar(&r.Controllers, "controllers", released, "Our drop-in package, as a reference or a file. Repeat it for one file per platform")
	flags.StringVar(&r.Platforms, "platforms", "", "Platforms such as linux/amd64, separated by commas (default: those that both packages have)")
	flags.StringVarP(&r.file, "output", "o", "", "Write this file. Several platforms get one each, with -linux-ARCH before the extension")
	flags.StringVar(&r.tag, "push", "", "Publish all platforms as this host/path:tag")
	command.RunE = func(command *cobra.Command, arguments []string) error {
		switch {
		case len(arguments) != 1:
			return errors.New("give one BASE, which is Grafana's package: an .xpkg file, host/path:tag or host/path@digest")
		case !flags.Changed("kinds"):
			return errors.New("give --kinds, such as --kinds PluginInstallation, or --kinds '' for all")
		case (r.file == "") == (r.tag == ""):
			return errors.New("give either -o FILE or --push REF")
		case len(r.Controllers) == 0:
			return errors.New("this build of the plugin has no default for --controllers: give our drop-in package, provider-grafana-cloud, as a file or a reference")
		}
		r.Base = arguments[0]
		deliver := r.write
		if r.tag != "" {
			deliver = r.push
		}
		results, err := deliver(command.Context())
		p.progress("")
		if err != nil {
			return err
		}
		_, err = fmt.Fprintln(p.Out, strings.Join(results, "\n"))
		return err
	}
	return command
}

func (r *rebuilding) inputs() []string { return append([]string{r.Base}, r.Controllers...) }

func (r *rebuilding) push(ctx context.Context) ([]string, error) {
	if _, err := xpkg.ParseTag(r.tag); err != nil {
		return nil, fmt.Errorf("--push: %w", err)
	}
	// A rollback returns to the base by its reference.
	if slices.ContainsFunc(r.inputs(), func(input string) bool { return strings.HasPrefix(input+"@", r.tag+"@") }) {
		return nil, fmt.Errorf("--push would replace %s, which the package is built from. Choose another tag", r.tag)
	}
	built, err := r.Build(ctx)
	if err != nil {
		return nil, err
	}
	images := make([]v1.Image, len(built))
	for i, image := range built {
		images[i] = image.Image
	}
	r.Progress("Pushing " + r.tag)
	pushed, err := xpkg.Push(ctx, r.tag, images...)
	return []string{pushed}, err
}

func (r *rebuilding) write(ctx context.Context) (paths []string, _ error) {
	built, err := r.Build(ctx)
	if err != nil {
		return nil, err
	}
	files := map[string]v1.Image{}
	for _, image := range built {
		path := r.file
		if extension := filepath.Ext(path); len(built) > 1 {
			path = strings.TrimSuffix(path, extension) + "-linux-" + image.Architecture + extension
		}
		if slices.ContainsFunc(r.inputs(), func(input string) bool { return isSameFile(input, path) }) {
			return nil, fmt.Errorf("-o would replace %s, which the package is built from. Choose another name", path)
		}
		files[path], paths = image.Image, append(paths, path)
	}
	r.Progress("Writing " + strings.Join(paths, ", "))
	return paths, xpkg.WriteFiles(files)
}

func isSameFile(first, second string) bool {
	a, errA := os.Stat(first)
	b, errB := os.Stat(second)
	return errA == nil && errB == nil && os.SameFile(a, b)
}
