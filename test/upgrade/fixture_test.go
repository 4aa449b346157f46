package upgrade

import (
	"bytes"
	"encoding/json"
	"os"
	"regexp"
	"testing"
	"time"

	yamlv3 "go.yaml.in/yaml/v3"
	"sigs.k8s.io/yaml"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// A fixture is all that a killed provider left behind.
type fixture struct {
	RecordedAt time.Time `json:"recordedAt"`
	// Unfinished names the objects whose create, mint or rotation was under way.
	Unfinished []string   `json:"unfinished"`
	Cloud      cloudState `json:"cloud"`
	Objects    []*object  `json:"objects"`
	// Secrets have the names of their objects, and their values in stringData.
	Secrets []*object `json:"secrets"`
}

// downtime is how long ago a fixture seems to have been recorded. It outlasts the provider's wait for lagging reads.
const downtime = time.Minute

// timestamps matches the times in fields, annotations and records, but not the zero time.
var timestamps = regexp.MustCompile(`2\d{3}-\d\d-\d\d[T ]\d\d:\d\d:\d\d`)

// loadFixture moves all of a file's times by the same amount, so that no token has expired since.
func loadFixture(t *testing.T, path string) fixture {
	t.Helper()
	text, err := os.ReadFile(path)
	harness.Must(t, err)
	var recorded, moved fixture
	harness.Must(t, yaml.UnmarshalStrict(text, &recorded))
	age := (time.Since(recorded.RecordedAt) - downtime).Truncate(time.Second)
	text = timestamps.ReplaceAllFunc(text, func(match []byte) []byte {
		layout := time.DateTime
		if bytes.ContainsRune(match, 'T') {
			layout = "2006-01-02T15:04:05"
		}
		at, err := time.Parse(layout, string(match))
		harness.Must(t, err)
		return []byte(at.Add(age).Format(layout))
	})
	harness.Must(t, yaml.UnmarshalStrict(text, &moved))
	return moved
}

// save writes each resource, condition and field manager on one line. It overwrites no file.
func (f fixture) save(t *testing.T, path string) {
	t.Helper()
	encoded, err := json.Marshal(f)
	harness.Must(t, err)
	var document yamlv3.Node
	harness.Must(t, yamlv3.Unmarshal(encoded, &document))
	root := document.Content[0]
	root.Style, root.HeadComment = 0, "Recorded by TestRecord. DO NOT EDIT."
	for i := 0; i < len(root.Content); i += 2 {
		key, value := root.Content[i], root.Content[i+1]
		key.Style = 0
		foldBelow(value, map[string]int{"cloud": 2, "objects": 4, "secrets": 4, "unfinished": 1}[key.Value])
	}

	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	harness.Must(t, err)
	encoder := yamlv3.NewEncoder(file)
	encoder.SetIndent(2)
	harness.Must(t, encoder.Encode(root))
	harness.Must(t, encoder.Close())
	harness.Must(t, file.Close())
}

// foldBelow gives that many levels a line for each entry, and keeps what is deeper on its parent's line.
func foldBelow(node *yamlv3.Node, levels int) {
	node.Style = 0
	if levels <= 0 && node.Kind != yamlv3.ScalarNode {
		node.Style = yamlv3.FlowStyle
	}
	for _, child := range node.Content {
		foldBelow(child, levels-1)
	}
}
