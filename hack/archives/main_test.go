package main

import (
	"archive/zip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/Masterminds/semver/v3"
	"sigs.k8s.io/yaml"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// krewPlugin has the fields of krew's index.Plugin. Its own module cannot be imported, since it needs another client-go.
type krewPlugin struct {
	APIVersion, Kind string
	Metadata         struct{ Name string }
	Spec             struct {
		Version, ShortDescription, Description, Caveats, Homepage string
		Platforms                                                 []struct {
			URI, Sha256, Bin string
			Selector         struct{ MatchLabels map[string]string }
		}
	}
}

// unpack returns the folder into which krew would extract an archive.
func unpack(t *testing.T, archive string) fs.FS {
	t.Helper()
	if strings.HasSuffix(archive, ".zip") {
		reader, err := zip.OpenReader(archive)
		must(t, err)
		t.Cleanup(func() { must(t, reader.Close()) })
		return reader
	}
	folder := t.TempDir()
	must(t, exec.CommandContext(t.Context(), "tar", "-xzf", archive, "-C", folder).Run())
	return os.DirFS(folder)
}

func TestKrewCanInstallEachPlatformFromTheManifest(t *testing.T) {
	const url = "https://downloads.example.org/v1.2.3/"
	s := settings{binaries: t.TempDir(), license: "../../LICENSE", version: "v1.2.3", url: url, output: t.TempDir()}
	binaries := []string{"darwin/arm64/" + program, "linux/amd64/" + program, "windows/amd64/" + program + ".exe"}
	for _, binary := range binaries {
		path := filepath.Join(s.binaries, binary)
		must(t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(binary), 0o600)))
	}
	must(t, release(s))
	read := func(folder fs.FS, name string) string {
		content, err := fs.ReadFile(folder, name)
		must(t, err)
		return string(content)
	}
	output := os.DirFS(s.output)

	var plugin krewPlugin
	must(t, yaml.UnmarshalStrict([]byte(read(output, "grafana-cloud.yaml")), &plugin))
	_, err := semver.StrictNewVersion(strings.TrimPrefix(plugin.Spec.Version, "v"))
	if short := plugin.Spec.ShortDescription; err != nil || plugin.APIVersion != "krew.googlecontainertools.github.com/v1alpha2" || plugin.Kind != "Plugin" ||
		"kubectl-"+strings.ReplaceAll(plugin.Metadata.Name, "-", "_") != program || short == "" || len(short) > 50 || len(plugin.Spec.Platforms) != len(binaries) {
		t.Fatalf("krew would refuse %+v", plugin)
	}
	for i, p := range plugin.Spec.Platforms {
		name := strings.TrimPrefix(p.URI, url)
		if sum := fmt.Sprintf("%x", sha256.Sum256([]byte(read(output, name)))); sum != p.Sha256 || !strings.Contains(read(output, "checksums.txt"), sum+"  "+name+"\n") {
			t.Errorf("%s has the checksum %s, which the manifest or checksums.txt lacks", name, sum)
		}
		unpacked := unpack(t, filepath.Join(s.output, name))
		info, err := fs.Stat(unpacked, p.Bin)
		must(t, err)
		selected := p.Selector.MatchLabels["os"] + "/" + p.Selector.MatchLabels["arch"] + "/" + p.Bin
		if selected != binaries[i] || read(unpacked, p.Bin) != selected || info.Mode()&0o100 == 0 || !strings.Contains(read(unpacked, "LICENSE"), "Apache") {
			t.Errorf("%s does not hold the licence and an executable %s", name, binaries[i])
		}
	}
}

func TestAReleaseWithoutBinariesIsRefused(t *testing.T) {
	if err := release(settings{binaries: t.TempDir(), license: "../../LICENSE", output: t.TempDir()}); err == nil {
		t.Error("an empty release was written")
	}
}
