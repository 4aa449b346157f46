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
	errNotAnObject    = errors.New(`holds something that is no Kubernetes object: save it with "kubectl get -o yaml" or "-o json"`)
	errNoFile         = errors.New("holds no .yaml, .yml or .json file")
	errNoObject       = errors.New(`holds no Kubernetes object: save it with "kubectl get -o yaml" or "-o json"`)

	jsonStart = regexp.MustCompile(`^\s*[{[]`)
)

// A dump's folder may hold these, and each of them compressed with gzip.
var extensions = []string{".yaml", ".yml", ".json", ".kyaml", ".jsonl", ".ndjson"}

// readFiles takes any file that it cannot read for a gap, unless that is in a folder and fails in a harmless way.
func (in *Input) readFiles(paths []string, sink Sink, harmlessInFolder ...error) (gaps []string) {
	parts := startPipeline(sink)
	defer close(parts.jobs)
	for _, path := range paths {
		in.Progress("Reading " + path)
		switch {
		case path == "-":
			parts.gap("standard input", readDump("standard input", in.stdin, parts))
		case isFolder(path):
			parts.gap(path, readFolder(path, parts, harmlessInFolder))
		default:
			parts.gap(path, readFile(path, parts))
		}
	}
	return parts.gaps
}

func readFolder(path string, parts *pipeline, harmless []error) error {
	noDump := errNoFile
	if slices.Contains(harmless, errNoFile) {
		noDump = nil
	}
	err := fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		name = filepath.Join(path, name)
		switch {
		case err != nil, entry.IsDir():
		case slices.Contains(extensions, filepath.Ext(strings.TrimSuffix(strings.ToLower(name), ".gz"))):
			noDump, err = nil, readFile(name, parts)
		case isFolder(name):
			err = errors.New("is a link to a folder, which is not followed: name it with another -f")
		default:
			err = errOtherType
		}
		if !slices.ContainsFunc(harmless, func(known error) bool { return errors.Is(err, known) }) {
			parts.gap(name, err)
		}
		return nil
	})
	return errors.Join(err, noDump)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func readFile(path string, parts *pipeline) (err error) {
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
	return readDump(path, content, parts)
}

func readDump(name string, raw io.Reader, parts *pipeline) error {
	limited := http.MaxBytesReader(nil, io.NopCloser(raw), MaxDumpBytes)
	text := bufio.NewReader(transform.NewReader(limited, unicode.BOMOverride(transform.Nop)))
	start, err := text.Peek(text.Size())
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	read := readYAML
	if jsonStart.Match(start) {
		read = readJSON
	}
	parts.dump = dump{name: name}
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
