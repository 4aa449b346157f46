package diffs

import (
	"testing"

	"github.com/hashicorp/terraform-plugin-sdk/v2/terraform"
)

func TestAPastedTokenIsMaskedUpToTheNextSpace(t *testing.T) {
	if got, want := mask(&terraform.ResourceAttrDiff{}, "see glc_head.tail here"), "see "+masked+" here"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
