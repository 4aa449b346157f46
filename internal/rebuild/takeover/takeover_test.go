package takeover

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestParseKinds(t *testing.T) {
	served := []string{"Stack", "PluginInstallation", "Stack", "OrgMember"}
	for list, want := range map[string]string{
		"":                                 "OrgMember PluginInstallation Stack",
		"stack, PLUGININSTALLATION,Stack,": "PluginInstallation Stack",
		" orgmember stack\r\n":             "OrgMember Stack",
		"Stack,Folder":                     `"Folder" is not a kind that can be named here. Choose from OrgMember, PluginInstallation, Stack`,
		",":                                `"," names no kind. Choose from OrgMember, PluginInstallation, Stack`,
	} {
		kinds, err := ParseKinds(list, served)
		got := strings.Join(kinds, " ")
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("ParseKinds(%q) = %s, want %s", list, got, want)
		}
	}
}

func TestTheArgumentCarriesTheTakeover(t *testing.T) {
	want := &Takeover{Kinds: []string{"Stack"}, Base: []string{"provider", "--with a space"}}
	argument := want.Argument()
	got, rest, err := FromArguments([]string{argument, "--debug"})
	if diff := cmp.Diff(want, got) + cmp.Diff([]string{"--debug"}, rest); err != nil || diff != "" {
		t.Error(err, diff)
	}
	if got, rest, err := FromArguments([]string{"--debug"}); got != nil || len(rest) != 1 || err != nil {
		t.Errorf("an ordinary command line gave %v, %v, %v", got, rest, err)
	}
	if _, _, err := FromArguments([]string{"--take-over=Stack"}); err == nil {
		t.Error("a hand-written takeover was accepted")
	}
}
