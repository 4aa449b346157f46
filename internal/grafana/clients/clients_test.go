package clients

import (
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

func TestTheClientOfAReplacedTokenIsLetGo(t *testing.T) {
	pool, now := poolFromEnvironment(t), time.Now()
	pool.options.Now = func() time.Time { return now }
	clientOf := func(token string) *cloudapi.Client { return pool.shared(credentials{token: token}, "").API }

	replaced, inUse := clientOf("replaced"), clientOf("in use")
	now = now.Add(maxUnused)
	clientOf("in use")
	now = now.Add(time.Minute)
	if clientOf("in use") != inUse {
		t.Error("a client that is in use has lost its lists and its limits")
	}
	if clientOf("replaced") == replaced {
		t.Error("the pool still holds the client of a token that nobody uses")
	}
}
