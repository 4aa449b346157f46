// Command archives packs the kubectl plugin's binaries for a release: an archive
// for each platform, their checksums, and a manifest for krew. Run it through
// "make plugin-archives".
package main

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"sigs.k8s.io/yaml"
)

const program = "kubectl-grafana_cloud"

type settings struct{ binaries, license, version, url, output string }

func main() {
	var s settings
	flag.StringVar(&s.binaries, "binaries", "", "folder with a binary in each OS/ARCHITECTURE below it")
	flag.StringVar(&s.license, "license", "", "file to pack beside each binary")
	flag.StringVar(&s.version, "version", "", "version of the release, such as v1.2.3")
	flag.StringVar(&s.url, "url", "", "address of the folder from which the archives can be downloaded")
	flag.StringVar(&s.output, "output", "", "folder to write to")
	flag.Parse()
	if err := release(s); err != nil {
		fmt.Fprintln(os.Stderr, "archives:", err)
		os.Exit(1)
	}
}

func release(s settings) error {
	binaries, err := fs.Glob(os.DirFS(s.binaries), "*/*/"+program+"*")
	if len(binaries) == 0 {
		return errors.Join(fmt.Errorf("%s holds no binary of %s", s.binaries, program), err)
	}
	license, err := os.ReadFile(s.license)
	if err := errors.Join(err, os.MkdirAll(s.output, 0o750)); err != nil {
		return err
	}
	write := func(name string, content []byte) error {
		return os.WriteFile(filepath.Join(s.output, name), content, 0o600)
	}

	manifest, checksums := newManifest(s.version), ""
	for _, binary := range binaries {
		content, err := fs.ReadFile(os.DirFS(s.binaries), binary)
		if err != nil {
			return err
		}
		system, architecture, _ := strings.Cut(path.Dir(binary), "/")
		pack, extension := packTar, "tar.gz"
		if system == "windows" {
			pack, extension = packZip, "zip"
		}
		name := fmt.Sprintf("%s-%s-%s-%s.%s", program, s.version, system, architecture, extension)
		archive, err := pack([]file{{path.Base(binary), 0o755, content}, {"LICENSE", 0o644, license}})
		if err := errors.Join(err, write(name, archive)); err != nil {
			return err
		}
		sum := fmt.Sprintf("%x", sha256.Sum256(archive))
		checksums += sum + "  " + name + "\n"
		manifest.Spec.Platforms = append(manifest.Spec.Platforms, platform{
			Selector: selector{map[string]string{"os": system, "arch": architecture}},
			URI:      strings.TrimSuffix(s.url, "/") + "/" + name, SHA256: sum, Bin: path.Base(binary),
		})
	}
	encoded, err := yaml.Marshal(manifest)
	return errors.Join(err, write("checksums.txt", []byte(checksums)), write(manifest.Metadata["name"]+".yaml", encoded))
}
