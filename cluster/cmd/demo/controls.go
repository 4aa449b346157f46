package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/Masterminds/semver/v3"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

const controlUsage = `  sandbox publish PLUGIN VERSION         publish a release of a plugin
  sandbox change STACK PLUGIN VERSION    change a stack's plugin behind the provider's back
  sandbox calls                          show the provider's calls since you last asked
`

var slug = regexp.MustCompile(`^[a-z][a-z0-9-]*$`)

// controls carry out the sandbox's commands, which another process sends as a form.
type controls struct{ cloud *cloudsim.Cloud }

func (c controls) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/plain")
	// A form that cannot be read has no words, and gets the usage.
	_ = r.ParseForm()
	answer, err := c.run(r.PostForm["word"])
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	_, _ = io.WriteString(w, answer)
}

func (c controls) run(words []string) (string, error) {
	for i := range words {
		words[i] = strings.ToLower(strings.TrimSpace(words[i]))
	}
	switch {
	case len(words) == 3 && words[0] == "publish":
		version, err := checkRelease(words[1], words[2])
		if err == nil {
			c.cloud.Publish(words[1], version)
		}
		return fmt.Sprintf("Published %s %s.\n", words[1], version), err
	case len(words) == 4 && words[0] == "change":
		return c.change(words[1], words[2], words[3])
	case len(words) == 1 && words[0] == "calls":
		return c.calls(), nil
	default:
		return "", errors.New("the commands are:\n" + strings.TrimRight(controlUsage, "\n"))
	}
}

// checkRelease returns the version as the catalogue spells it.
func checkRelease(plugin, typedVersion string) (string, error) {
	if !slug.MatchString(plugin) {
		return "", fmt.Errorf("%q is not a plugin's slug, such as grafana-clock-panel", plugin)
	}
	version, err := semver.StrictNewVersion(strings.TrimPrefix(typedVersion, "v"))
	if err != nil {
		return "", fmt.Errorf("%q is not a version, such as 2.2.0", typedVersion)
	}
	return version.String(), nil
}

func (c controls) change(stack, plugin, typedVersion string) (string, error) {
	var stacks []string
	for _, s := range c.cloud.Stacks() {
		stacks = append(stacks, s.Slug)
	}
	if !slices.Contains(stacks, stack) {
		return "", fmt.Errorf("there is no stack %q, only %s", stack, strings.Join(stacks, ", "))
	}
	version, err := checkRelease(plugin, typedVersion)
	if err != nil {
		return "", err
	}
	c.cloud.SetPlugin(stack, plugin, version)
	return fmt.Sprintf("Stack %s now has %s %s.\n", stack, plugin, version), nil
}

// calls lists each write, and counts the reads, of which every poll makes some.
func (c controls) calls() string {
	requests := c.cloud.Requests()
	c.cloud.ResetLog()
	var text strings.Builder
	var reads []string
	counts := map[string]int{}
	for _, r := range requests {
		line := report.Printable(r.String())
		if r.Method != http.MethodGet {
			fmt.Fprintln(&text, r.Time.Format(time.TimeOnly), line)
		} else if counts[line]++; counts[line] == 1 {
			reads = append(reads, line)
		}
	}
	for _, line := range reads {
		fmt.Fprintf(&text, "%7dx %s\n", counts[line], line)
	}
	fmt.Fprintf(&text, "Calls: %d.\n", len(requests))
	return text.String()
}

// sendControl has a running sandbox carry out a command, and returns its answer.
func sendControl(ctx context.Context, address string, words []string) (string, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, strings.NewReader(url.Values{"word": words}.Encode()))
	if err != nil {
		return "", err
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return "", fmt.Errorf("the sandbox does not answer, so start it again with `make sandbox`: %w", err)
	}
	defer response.Body.Close() //nolint:errcheck // The reply has been read by then.
	answer, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		return "", errors.New(strings.TrimSpace(string(answer)))
	}
	return string(answer), err
}
