// Package audit leaves a trail of the provider's writes: a line in the log for each one, and an event for each that was accepted.
package audit

import (
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"github.com/go-logr/logr"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

// Message is that of every line, by which a query finds them.
const Message = "Write"

// An Action is what a write is meant to do.
type Action string

// The actions.
const (
	Create   Action = "create"
	Update   Action = "update"
	Delete   Action = "delete"
	Mint     Action = "mint"
	Revoke   Action = "revoke"
	Register Action = "register"
)

var eventReasons = map[Action]string{Create: "Created", Update: "Updated", Delete: "Deleted", Mint: "Minted", Revoke: "Revoked", Register: "Registered"}

// An Entry is what the provider knows of a write before it is answered.
type Entry struct {
	Action Action
	// Resource is an external name or, for a resource that has none yet, its unique name.
	Resource string
	Changes  []mr.FieldChange
	decide.Motive
	// Manager is the field manager of the edit or request that led to the write. It is empty if nothing shows that.
	Manager string
}

// A Trail records the writes for one object.
type Trail struct {
	// Log must not sample. The zero value discards.
	Log      logr.Logger
	Recorder event.Recorder
	Kind     schema.GroupKind
	Object   client.Object
}

// Record leaves the traces of one write.
func (t Trail) Record(e Entry, w cloudapi.Write) {
	e = e.masked()
	t.Log.Info(Message,
		"group", t.Kind.Group, "kind", t.Kind.Kind, "namespace", t.Object.GetNamespace(), "name", t.Object.GetName(),
		"action", string(e.Action), "resource", e.Resource, "changes", e.Changes, "reason", string(e.Cause), "detail", e.Detail, "manager", e.Manager,
		"outcome", outcomeOf(w), "status", w.Status, "call", blocked.Mask(w.Call), "requestId", w.RequestID)
	if outcomeOf(w) == accepted {
		t.Recorder.Event(t.Object, event.Normal(event.Reason(e.eventReason()), e.sentence()+" Request ID: "+w.RequestID))
	}
}

const accepted = "accepted"

// outcomeOf calls a write unanswered if the reply leaves open whether it took effect.
func outcomeOf(w cloudapi.Write) string {
	switch {
	case w.Status/100 == 2 && !w.IsGarbled:
		return accepted
	case w.Status/100 == 4 && w.Status != http.StatusRequestTimeout:
		return "refused"
	default:
		return "unanswered"
	}
}

func (e Entry) masked() Entry {
	changes := make([]mr.FieldChange, len(e.Changes))
	for i, c := range e.Changes {
		changes[i] = mr.FieldChange{Field: c.Field, Old: blocked.Mask(c.Old), New: blocked.Mask(c.New)}
	}
	e.Resource, e.Changes, e.Detail = blocked.Mask(e.Resource), changes, blocked.Mask(e.Detail)
	return e
}

func (e Entry) eventReason() string {
	if e.Action == Update && slices.ContainsFunc(e.Changes, func(c mr.FieldChange) bool { return c.Field == "spec.forProvider.version" }) {
		return "VersionChanged"
	}
	return eventReasons[e.Action]
}

// sentence quotes all that users have typed, so that none of it can act on a terminal.
func (e Entry) sentence() string {
	parts := []string{fmt.Sprintf("%s %q.", eventReasons[e.Action], e.Resource)}
	for _, c := range e.Changes {
		if e.Action == Update {
			parts = append(parts, fmt.Sprintf("%s: from %q to %q.", c.Field, c.Old, c.New))
		} else {
			parts = append(parts, fmt.Sprintf("%s: %q.", c.Field, c.New))
		}
	}
	reason := "Reason: " + string(e.Cause)
	if e.Manager != "" {
		reason += fmt.Sprintf(" by %q", e.Manager)
	}
	return strings.TrimSpace(strings.Join(append(parts, reason+".", e.Detail), " "))
}
