package source

import (
	"bufio"
	"encoding/json"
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
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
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
	errNoObject       = errors.New(`holds no Kubernetes object: save it with "kubectl get -o yaml" or "-o json"`)

	jsonStart = regexp.MustCompile(`^\s*[{[]`)
)

// ReadDumps reads a file, the YAML and JSON files below a folder, or "-" for
// standard input. An empty file is a gap, since that is what a failed kubectl leaves.
func ReadDumps(path string, stdin io.Reader, sink Sink) { readPath(path, stdin, sink, false) }

// ReadManifests is like ReadDumps, but passes over a folder's empty files, as "kubectl apply" does.
func ReadManifests(path string, stdin io.Reader, sink Sink) { readPath(path, stdin, sink, true) }

func readPath(path string, stdin io.Reader, sink Sink, skipEmpty bool) {
	report := func(name string, err error) {
		if err != nil {
			sink.Gap(fmt.Sprintf("%s: %v", name, err))
		}
	}
	if path == "-" {
		report("standard input", readDump("standard input", stdin, sink))
		return
	}
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		report(path, readFile(path, sink))
		return
	}
	dumps := 0
	report(path, fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		name = filepath.Join(path, name)
		if err == nil && !entry.IsDir() && slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(name))) {
			dumps++
			if err = readFile(name, sink); skipEmpty && errors.Is(err, errNoObject) {
				return nil
			}
		}
		report(name, err)
		return nil
	}))
	if dumps == 0 {
		report(path, errors.New("holds no .yaml, .yml or .json file"))
	}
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
	return readDump(path, file, sink)
}

func readDump(name string, raw io.Reader, sink Sink) error {
	limited := http.MaxBytesReader(nil, io.NopCloser(raw), MaxDumpBytes)
	text := bufio.NewReader(transform.NewReader(limited, unicode.BOMOverride(transform.Nop)))
	start, err := text.Peek(text.Size())
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	read, watched := readYAML, &objectWatcher{Sink: sink, name: name}
	if jsonStart.Match(start) {
		read = readJSON
	}
	err = read(text, watched)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return errDumpTooLarge
	}
	if err == nil && !watched.sawObject {
		return errNoObject
	}
	return err
}

// An objectWatcher tells a dump from what a failed or mistaken kubectl leaves in a file.
type objectWatcher struct {
	Sink
	name      string
	sawObject bool
}

func (w *objectWatcher) Add(object []byte) error {
	var head metav1.TypeMeta
	w.sawObject = w.sawObject || json.Unmarshal(object, &head) == nil && head.APIVersion != ""
	// One bad object must not hide those that follow it.
	if err := w.Sink.Add(object); err != nil {
		w.Gap(fmt.Sprintf("%s: %v", w.name, err))
	}
	return nil
}
