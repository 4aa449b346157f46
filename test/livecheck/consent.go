package livecheck

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strings"
)

// plan lists the most that the probes can create. Its first line is the only one
// that names the stack and the org, so that the user can see a wrong choice.
func (s *session) plan() string {
	text := fmt.Sprintf(`This check calls %[1]s, for %[2]s.
It will create, and then remove:
  - up to 5 access policies named %[3]s-*, with only %[4]s on that stack
  - up to 8 policy tokens named %[3]s-*, which expire within an hour
  - 2 service accounts named %[3]s-* on that stack, with the role None, and up to 2 tokens of theirs
  - the plugin %[5]s on that stack, unless it is already installed. This can restart the stack's Grafana several times
`, s.settings.Endpoint, fmt.Sprintf("the stack %q of the org %q", s.stack.Slug, s.stack.OrgSlug), s.prefix, policyScope, s.settings.Plugin)
	if s.settings.CreateStack {
		text += fmt.Sprintf(`  - 2 stacks, one after the other, with the slugs %s and %s. THIS CAN COST MONEY
  - for the first of those stacks: 2 more access policies, of which one may write to it,
    2 service accounts, of which one is an Admin with a token, the plugin, and Synthetic Monitoring
The first stack briefly takes the display name of yours, to see whether names must be unique.
`, s.firstSlug(), s.secondSlug())
	}
	return text + "It also reads the org's members, and changes none.\nWithout the scopes to delete them, some of these may stay.\n"
}

// agrees takes only a whole line that says yes. An interrupt is a refusal.
func agrees(ctx context.Context, in io.Reader) bool {
	answered := make(chan bool, 1)
	go func() {
		line, err := bufio.NewReader(in).ReadString('\n')
		answered <- err == nil && strings.EqualFold(strings.TrimSpace(line), "yes")
	}()
	select {
	case yes := <-answered:
		return yes
	case <-ctx.Done():
		return false
	}
}
