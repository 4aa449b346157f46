package source

import (
	"bufio"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Limits on a dump. An API server stores no object as large as the second.
const (
	MaxDumpBytes   = 256 << 20
	MaxObjectBytes = 8 << 20
)

var (
	errDumpTooLarge   = fmt.Errorf("larger than the limit of %d MiB: split it, or dump fewer kinds", MaxDumpBytes>>20)
	errObjectTooLarge = fmt.Errorf("holds an object larger than the limit of %d MiB", MaxObjectBytes>>20)
	errCutOff         = errors.New("the list has items but no kind, so the dump seems to be cut off")
	errOtherType      = errors.New("was not read, as its name does not end in .yaml, .json or the like: name it with another -f, or move it")
	errNoObject       = errors.New(`holds no Kubernetes object: save it with "kubectl get -o yaml" or "-o json"`)

	jsonStart = regexp.MustCompile(`^\s*[{[]`)
)

// A dump's folder may hold these, and each of them compressed with gzip.
var extensions = []string{".yaml", ".yml", ".json", ".kyaml", ".jsonl", ".ndjson"}

// ReadDumps reads a file, the files below a folder, or "-" for standard input.
// Any file that it cannot read is a gap. So is an empty one, since that is what a failed kubectl leaves.
func ReadDumps(path string, stdin io.Reader, sink Sink) { readPath(path, stdin, sink, nil) }

// ReadManifests is like ReadDumps, but passes over a folder's empty files and those of other types, as "kubectl apply" does.
func ReadManifests(path string, stdin io.Reader, sink Sink) {
	readPath(path, stdin, sink, []error{errNoObject, errOtherType})
}

func readPath(path string, stdin io.Reader, sink Sink, harmlessInFolder []error) {
	report := func(name string, err error) {
		if err != nil {
			sink.Gap(fmt.Sprintf("%s: %v", name, err))
		}
	}
	if path == "-" {
		report("standard input", readDump("standard input", stdin, sink))
		return
	}
	if !isFolder(path) {
		report(path, readFile(path, sink))
		return
	}
	dumps := 0
	report(path, fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		name = filepath.Join(path, name)
		switch {
		case err != nil, entry.IsDir():
		case slices.Contains(extensions, filepath.Ext(strings.TrimSuffix(strings.ToLower(name), ".gz"))):
			dumps++
			err = readFile(name, sink)
		case isFolder(name):
			err = errors.New("is a link to a folder, which is not followed: name it with another -f")
		default:
			err = errOtherType
		}
		if !slices.ContainsFunc(harmlessInFolder, func(harmless error) bool { return errors.Is(err, harmless) }) {
			report(name, err)
		}
		return nil
	}))
	if dumps == 0 {
		report(path, errors.New("holds no .yaml, .yml or .json file"))
	}
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func readFile(path string, sink Sink) (err error) {
	file, err := os.Open(filepath.Clean(path))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	if info, err := file.Stat(); err == nil && info.Size() > MaxDumpBytes {
		return errDumpTooLarge
	}
	var content io.Reader = file
	if strings.EqualFold(filepath.Ext(path), ".gz") {
		if content, err = gzip.NewReader(file); err != nil {
			return err
		}
	}
	return readDump(path, content, sink)
}

func readDump(name string, raw io.Reader, sink Sink) error {
	limited := http.MaxBytesReader(nil, io.NopCloser(raw), MaxDumpBytes)
	text := bufio.NewReader(transform.NewReader(limited, unicode.BOMOverride(transform.Nop)))
	start, err := text.Peek(text.Size())
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	read, parts := readYAML, startPipeline(name, sink)
	if jsonStart.Match(start) {
		read = readJSON
	}
	err = read(text, parts)
	parts.finish()
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return errDumpTooLarge
	}
	if err == nil && !parts.sawObject && parts.problems == 0 {
		return errNoObject
	}
	return err
}
