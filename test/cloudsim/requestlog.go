package cloudsim

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"time"
)

const maxLoggedRequests = 100_000

// A Request is one logged exchange.
type Request struct {
	// Time is the simulator's time on arrival.
	Time time.Time
	// Path is escaped as it was on the wire. That of a call to grafana.com is without /api.
	Method, Path, Query string
	Header              http.Header
	Body                string
	// Status is 0 if the connection was dropped.
	Status int
	Reply  string
	// Injected says that a Fault replaced, cut or dropped the reply.
	Injected bool
}

// String is one line that stays the same from run to run, for golden logs.
func (r Request) String() string {
	line := r.Method + " " + r.Path
	if r.Query != "" {
		line += "?" + r.Query
	}
	if body := strings.TrimSpace(r.Body); body != "" {
		line += " " + strings.ReplaceAll(body, "\n", " ")
	}
	if r.Status == 0 {
		return line + " -> dropped"
	}
	return fmt.Sprintf("%s -> %d", line, r.Status)
}

// Requests returns the newest 100,000 requests, in the order of their replies.
func (c *Cloud) Requests() []Request {
	return c.log.filter(func(Request) bool { return true })
}

// Writes returns those of Requests that can change something.
func (c *Cloud) Writes() []Request {
	return c.log.filter(func(r Request) bool { return r.Method != http.MethodGet && r.Path != validatePath })
}

// RequestCount is the number of requests answered since New or ResetLog,
// including those that the log no longer holds.
func (c *Cloud) RequestCount() int {
	return c.log.count()
}

// ResetLog empties the log and sets RequestCount to zero.
func (c *Cloud) ResetLog() {
	c.log.mu.Lock()
	defer c.log.mu.Unlock()
	c.log.ring, c.log.total = nil, 0
}

type requestLog struct {
	mu    sync.Mutex
	ring  []Request
	total int
}

func (l *requestLog) add(r Request) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.ring) < maxLoggedRequests {
		l.ring = append(l.ring, r)
	} else {
		l.ring[l.total%maxLoggedRequests] = r
	}
	l.total++
}

func (l *requestLog) count() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.total
}

func (l *requestLog) filter(keep func(Request) bool) []Request {
	l.mu.Lock()
	defer l.mu.Unlock()
	var kept []Request
	oldest := l.total - len(l.ring)
	for i := oldest; i < l.total; i++ {
		if r := l.ring[i%maxLoggedRequests]; keep(r) {
			kept = append(kept, r)
		}
	}
	return kept
}

// ToGrafanaCom is false for a call to a Grafana instance or to Synthetic Monitoring.
func (r Request) ToGrafanaCom() bool { return !isOtherService(r.Path) }

func isOtherService(path string) bool {
	return strings.HasPrefix(path, instancePrefix+"/") || strings.HasPrefix(path, MonitoringPath+"/")
}
