package version

import "testing"

func TestTheLinkersVersionComesFirstAndThenTheModules(t *testing.T) {
	for _, c := range [][3]string{{"v1.2.3", "v1.0.0", "v1.2.3"}, {unknown, "v1.0.0", "v1.0.0"}, {unknown, "(devel)", unknown}, {unknown, "", unknown}} {
		if got := choose(c[0], c[1]); got != c[2] {
			t.Errorf("choose(%q, %q) = %q, want %q", c[0], c[1], got, c[2])
		}
	}
}
