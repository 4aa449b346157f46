package cloudsim

import (
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"time"
)

// Respell makes replies give equal values in another form: lists reversed,
// CIDRs masked, selectors without spaces outside quotes, times at +02:00 with
// milliseconds, empty conditions present, plugin versions with a leading v,
// stack URLs with a trailing slash and usernames in another case. What is
// stored does not change.
func (c *Cloud) Respell(on bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.spelling.altered = on
}

const millisecondLayout = "2006-01-02T15:04:05.000Z07:00"

var alteredZone = time.FixedZone("", 2*60*60)

// A spelling turns stored values into those of a reply.
type spelling struct{ altered bool }

func (s spelling) timestamp(t time.Time) string {
	return s.zonedTimestamp(t.UTC())
}

// zonedTimestamp keeps the zone of t.
func (s spelling) zonedTimestamp(t time.Time) string {
	if s.altered {
		t = t.In(alteredZone)
	}
	return t.Format(millisecondLayout)
}

// nullableTimestamp encodes the zero time as null.
func (s spelling) nullableTimestamp(t time.Time) *string {
	if t.IsZero() {
		return nil
	}
	return new(s.timestamp(t))
}

// grafanaTimestamp is in whole seconds, as a stack's Grafana stores them.
func (s spelling) grafanaTimestamp(t time.Time) string {
	if s.altered {
		return s.timestamp(t.Truncate(time.Second))
	}
	return t.UTC().Format(time.RFC3339)
}

func (s spelling) url(address string) string {
	if !s.altered {
		return address
	}
	return strings.TrimSuffix(address, "/") + "/"
}

func (s spelling) version(version string) string {
	if !s.altered {
		return version
	}
	return "v" + strings.TrimPrefix(version, "v")
}

func (s spelling) username(name string) string {
	switch upper := strings.ToUpper(name); {
	case !s.altered:
		return name
	case upper != name:
		return upper
	}
	return strings.ToLower(name)
}

func (s spelling) subnet(cidr string) string {
	if prefix, err := netip.ParsePrefix(cidr); s.altered && err == nil {
		return prefix.Masked().String()
	}
	return cidr
}

// quotedOrSpace captures a string in any of PromQL's three kinds of quotes.
var quotedOrSpace = regexp.MustCompile(`("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|` + "`[^`]*`" + `)|\s+`)

func (s spelling) selector(selector string) string {
	if !s.altered {
		return selector
	}
	return quotedOrSpace.ReplaceAllString(selector, "$1")
}

// spellList views each item. The result is never nil, so it is never null.
func spellList[T, V any](s spelling, items []T, view func(T) V) []V {
	views := make([]V, len(items))
	for i, item := range items {
		views[i] = view(item)
	}
	if s.altered {
		slices.Reverse(views)
	}
	return views
}

func verbatim(text string) string { return text }
