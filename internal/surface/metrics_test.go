package surface

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestBreaksOfMetrics(t *testing.T) {
	const released = "# TYPE calls counter\ncalls{route=\"a\",code=\"2xx\"} 1\ngo_threads 4\n"
	cases := map[string]struct {
		reason, page string
		want         []string
	}{
		"Extended": {
			reason: "Other values, more series, more metrics and another Go runtime break nothing.",
			page:   "# TYPE calls counter\ncalls{code=\"404\",route=\"b\"} 2\ncalls{code=\"500\",route=\"b\"} 3\nwaits 1\n",
		},
		"Renamed": {
			reason: "A query for the old name would find nothing.",
			page:   "# TYPE requests counter\nrequests{route=\"a\",code=\"2xx\"} 1\n",
			want:   []string{"metric calls: removed"},
		},
		"Retyped": {
			reason: "The rate of a gauge means nothing.",
			page:   "# TYPE calls gauge\ncalls{route=\"a\",code=\"2xx\"} 1\n",
			want:   []string{"metric calls: changed from counter{code,route} to gauge{code,route}"},
		},
		"Relabelled": {
			reason: "A query that selects by the old label would find nothing.",
			page:   "# TYPE calls counter\ncalls{path=\"a\",code=\"2xx\"} 1\n",
			want:   []string{"metric calls: changed from counter{code,route} to counter{code,path}"},
		},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(tc.want, Breaks(mustParse(t, released), mustParse(t, tc.page))); diff != "" {
				t.Errorf("%s\n-want +got:\n%s", tc.reason, diff)
			}
		})
	}
}

func mustParse(t *testing.T, page string) Surface {
	t.Helper()
	metrics, err := OfMetrics(page)
	if err != nil {
		t.Fatal(err)
	}
	return metrics
}
