package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync/atomic"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

const (
	deadStackCount, accountsPerDeadStack = 3, 30
	// Each ill credential has more new objects than the provider has workers, on more stacks than it has places.
	stacksPerIllCredential, pluginsPerIllStack = 20, 5

	slowReply = 10 * time.Second
	// never outlasts any client's timeout.
	never = time.Hour
)

// A patient is a credential or a stack that is ill for one round, with new objects that it is to create meanwhile.
type patient struct {
	name  string
	cloud *cloudsim.Cloud
	fault cloudsim.Fault
	work  []*unstructured.Unstructured

	called atomic.Bool
	cure   func()
}

func (x *isolation) illCredentials() (patients []*patient) {
	for i, fault := range []cloudsim.Fault{{Delay: never, Drop: true}, {Delay: slowReply}} {
		p := &patient{name: credentialOf(i), cloud: x.others[i], fault: fault}
		for stack := range stacksPerIllCredential {
			p.work = append(p.work, x.stackUnder(i, fmt.Sprintf("%sr%ds%d", p.name, x.rounds, stack), pluginsPerIllStack)...)
		}
		patients = append(patients, p)
	}
	return patients
}

// deadStacks are under the credential whose edits are timed. Only the calls that are proxied to their Grafana hang.
func (x *isolation) deadStacks() (patients []*patient) {
	for i := range deadStackCount {
		stack := x.cloud.AddStack(cloudsim.Stack{Slug: fmt.Sprintf("dead%dr%d", i, x.rounds)})
		p := &patient{name: stack.Slug, cloud: x.cloud.Cloud}
		p.fault = cloudsim.Fault{Path: fmt.Sprintf("/(%s|%d)/api/", stack.Slug, stack.ID), Delay: never, Drop: true}
		for account := range accountsPerDeadStack {
			name := fmt.Sprint(stack.Slug, "-", account)
			p.work = append(p.work, newObject("StackServiceAccount", name, fields{"stackSlug": stack.Slug, "name": name, "role": "Viewer"}))
		}
		patients = append(patients, p)
	}
	return patients
}

// sicken returns when each patient has its work, and holds a call.
func (x *isolation) sicken(ctx context.Context, patients []*patient) error {
	var work []*unstructured.Unstructured
	for _, p := range patients {
		p.fault.Hook = func() { p.called.Store(true) }
		p.cure, work = p.cloud.Inject(p.fault), append(work, p.work...)
	}
	// Mixed, the first patient's objects cannot take every worker before the second has had a call.
	rand.Shuffle(len(work), func(i, j int) { work[i], work[j] = work[j], work[i] })
	if err := x.create(ctx, work); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	return local.Poll(ctx, func() error {
		for _, p := range patients {
			if !p.called.Load() {
				return fmt.Errorf("%s has had no call", p.name)
			}
		}
		return nil
	})
}

// discharge ends the process and removes the patients' work. It fails unless most of that was still to be done.
func (x *isolation) discharge(ctx context.Context, patients []*patient) error {
	// An orderly exit would wait for the calls that hang.
	x.running.Kill()
	var failures []error
	for _, p := range patients {
		p.cure()
		var done atomic.Int64
		failures = append(failures, forEach(p.work, func(o *unstructured.Unstructured) error {
			left, err := x.resource(o.GetKind()).Patch(ctx, o.GetName(), types.MergePatchType, []byte(`{"metadata": {"finalizers": null}}`), metav1.PatchOptions{})
			if err == nil && local.Converged(left) == nil {
				done.Add(1)
			}
			return err
		}), x.delete(ctx, p.work))
		if int(done.Load()) > len(p.work)/2 {
			failures = append(failures, fmt.Errorf("%s ran short of work while the edits were timed", p.name))
		}
	}
	return errors.Join(failures...)
}
