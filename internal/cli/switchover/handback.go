package switchover

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/kinds"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/act"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/authorship"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/persist"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/read"
	ctrlreport "github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// latest is what Grafana's provider must find in both the spec and the status of a floating plugin.
const latest = "latest"

// perishableConditions are kept up to date only by our controller. Flux would go by a stale Stalled for ever.
var perishableConditions = []xpv2.ConditionType{blocked.ConditionType, ctrlreport.TypeStalled, ctrlreport.TypeReconciling, mr.TypeBlockedRelease}

// A handback leaves paused objects as Grafana's provider would have stored them. It makes no call to Grafana Cloud.
type handback struct {
	options read.Options
	keepers sync.Map
}

func newHandback(kube client.Client) *handback {
	return &handback{options: lifecycle.DefaultOptions(kube, kinds.Provider(), nil).Read}
}

// prepare changes nothing the second time.
func (h *handback) prepare(ctx context.Context, o object) error {
	return retry.RetryOnConflict(retry.DefaultRetry, func() error {
		kube := &persist.Client{Client: h.options.Kube, Live: h.options.Live, Kind: o.kind, Peers: h.options.Peers, Keepers: &h.keepers}
		kube.Finish = func(ujresource.Terraformed) bool { return true }
		current, model := mr.Clone(o.kind.Object), mr.ModelOf(o.kind, h.options.Provider)
		if err := kube.Get(ctx, client.ObjectKeyFromObject(o), current); err != nil {
			return err
		}
		if err := h.publishSuccessor(ctx, kube, model, current); err != nil {
			return err
		}
		if err := errors.Join(h.showCredential(ctx, model, current), asGrafanaStores(model.Descriptor, current)); err != nil {
			return err
		}
		if !mr.Spec(current).Equal(mr.Spec(kube.Found)) {
			if err := kube.Store(ctx, current); err != nil {
				return err
			}
		}
		if err := kube.Status().Update(ctx, current); err != nil {
			return err
		}
		// Grafana's provider would never take the second owner off, and the Secret would outlive its object.
		return kube.ReleaseSecret(ctx, current, mr.StoredRecord(current), nil)
	})
}

// publishSuccessor waits until a staged token works. Grafana's provider does not know of it, and would let its predecessor expire.
func (h *handback) publishSuccessor(ctx context.Context, kube *persist.Client, model mr.Model, current ujresource.Terraformed) error {
	record := model.Record(current)
	if !model.Descriptor.Rotates() || !model.Descriptor.Token.SlowToActivate || record.Claim == nil || !record.Exists() {
		return nil
	}
	reading, err := (&read.Reader{Options: h.options, Model: model}).WithoutCalls(ctx, read.Subject{Object: current, Record: record})
	if err != nil {
		return err
	}
	d := decide.Unread(reading.Facts)
	select {
	case <-time.After(time.Until(d.RecheckAt)):
	case <-ctx.Done():
		return ctx.Err()
	}
	reading.Facts.Now = time.Now()
	if secret := reading.Facts.Token.Secret; secret != nil && secret.Staged == "" && secret.Untouched && !record.Outranks(secret.Published) {
		// An earlier run was cut short after it had written the Secret.
		d = decide.Decision{Action: decide.Publish, Target: secret.Published}
	} else if d = decide.Unread(reading.Facts); d.Action != decide.Publish {
		return nil
	}
	outcome, err := act.Actor{Model: model, Object: current, Kube: kube, Now: time.Now}.Do(ctx, reading, d, act.Outcome{Record: record})
	if err != nil {
		return err
	}
	mr.AtProvider(current).Set(mr.AtProvider(outcome.Observed).Value)
	mr.SetRecord(current, outcome.Record)
	return nil
}

// showCredential puts a registration's token back into the status, which is the only place where Grafana's provider looks for it.
func (h *handback) showCredential(ctx context.Context, model mr.Model, current ujresource.Terraformed) error {
	kind := model.Descriptor.Registration
	key, wanted := mr.SecretKey(current)
	if kind == nil || !wanted {
		return nil
	}
	secret := &corev1.Secret{}
	if err := h.options.Live.Get(ctx, key, secret); err != nil {
		return client.IgnoreNotFound(err)
	}
	status := mr.Observation(current)
	if token := kind.TokenOf(string(secret.Data[kind.SecretKey])); token != "" && metav1.IsControlledBy(secret, current) {
		status[kind.StatusField] = token
	}
	return current.SetObservation(status)
}

// asGrafanaStores changes the object in memory.
func asGrafanaStores(kind resources.Kind, o ujresource.Terraformed) error {
	if record := mr.StoredRecord(o); kind.HoldsCredential() && record.ID != "" {
		// That provider may register any key, so another switch starts afresh.
		record.HandedBack, record.Registration = true, ownership.Registration{}
		mr.SetRecord(o, record)
	}
	conditions := mr.Conditions(o)
	*conditions = slices.DeleteFunc(*conditions, func(c xpv2.Condition) bool { return slices.Contains(perishableConditions, c.Type) })
	status, spec := mr.Observation(o), resources.Arguments{}
	if status["ready_for_rotation"] == true {
		// Grafana's provider notices a due rotation as a change of this field.
		status["ready_for_rotation"] = false
	}
	for _, argument := range kind.FloatingArguments {
		wanted, _ := mr.ForProvider(o).AsTyped()[argument].(string)
		// Grafana's provider takes a copy for a pin, which is healthy for as long as it is what is installed.
		isOutdatedCopy := authorship.Of(o).Copied(resources.FieldName(argument)) && wanted != status[argument]
		if wanted == "" || isOutdatedCopy {
			// It would copy the installed version into the spec, and so pin it.
			wanted, spec[argument] = latest, latest
		}
		if wanted == latest && o.GetID() != "" {
			status[argument] = latest
		}
	}
	return errors.Join(o.SetParameters(spec), o.SetObservation(status))
}
