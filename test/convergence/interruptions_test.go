package convergence

import (
	"context"
	"fmt"
	"net/http"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/interceptor"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness/inprocess"
)

// killAt runs a reconcile in a provider that dies at its nth write to the API
// server, before or after that takes effect. It reports whether it got so far.
func (o *object) killAt(n int, afterEffect bool) (killed bool) {
	writes := 0
	step := func(write func() error) error {
		if writes++; writes < n {
			return write()
		}
		if afterEffect {
			o.w.Must(write())
		}
		killed = true
		runtime.Goexit()
		return nil
	}
	o.w.Kube = interceptor.NewClient(kube, interceptor.Funcs{
		Create: func(ctx context.Context, c client.WithWatch, obj client.Object, opts ...client.CreateOption) error {
			return step(func() error { return c.Create(ctx, obj, opts...) })
		},
		Update: func(ctx context.Context, c client.WithWatch, obj client.Object, opts ...client.UpdateOption) error {
			return step(func() error { return c.Update(ctx, obj, opts...) })
		},
		Patch: func(ctx context.Context, c client.WithWatch, obj client.Object, patch client.Patch, opts ...client.PatchOption) error {
			return step(func() error { return c.Patch(ctx, obj, patch, opts...) })
		},
		SubResourceUpdate: func(ctx context.Context, c client.Client, _ string, obj client.Object, opts ...client.SubResourceUpdateOption) error {
			return step(func() error { return c.Status().Update(ctx, obj, opts...) })
		},
	})
	o.w.Restart()
	var process sync.WaitGroup
	process.Go(func() { o.reconcile() })
	process.Wait()
	o.w.Kube = kube
	o.w.Restart()
	return killed
}

// Every call to Grafana Cloud lies between two writes to the API server, so
// these points cover each step.
func forEachKillPoint(t *testing.T, atLeast int, try func(n int, afterEffect bool) (killed bool)) {
	n := 1
	for ; try(n, false); n++ {
		try(n, true)
	}
	if n <= atLeast {
		t.Errorf("there were only %d writes to die at", n-1)
	}
}

func TestKillAtEachStepOfAFirstMint(t *testing.T) {
	t.Parallel()
	for _, kind := range slices.Concat(rotatingKinds, plainKinds) {
		t.Run(kind.name, func(t *testing.T) {
			t.Parallel()
			forEachKillPoint(t, 5, func(n int, afterEffect bool) bool {
				o := newToken(newWorld(t, inprocess.Shipped, cloudsim.Options{}), kind, withoutDelete)
				killed := o.killAt(n, afterEffect)
				o.recover()
				o.expectLive()
				return killed
			})
		})
	}
}

func TestKillAtEachStepOfARotation(t *testing.T) {
	forEach(t, rotatingKinds, func(t *testing.T, start func(...string) *token) {
		o := start(withoutDelete)
		o.recover()
		forEachKillPoint(t, 4, func(n int, afterEffect bool) bool {
			predecessor := o.value()
			o.pass(24 * day)
			o.patch(fmt.Sprintf(`{"metadata":{"annotations":{"grafanacloud.crossplane.io/rotate":"%d-%t"}}}`, n, afterEffect))
			killed := o.killAt(n, afterEffect)
			published := o.value()
			if !o.w.Cloud.Works(published) {
				t.Fatalf("after a kill at write %d, the Secret holds no working token", n)
			}
			o.recover()
			o.expectLive(predecessor)
			if published != predecessor && o.value() != published {
				t.Fatalf("after a kill at write %d, a published token was replaced", n)
			}
			return killed
		})
	})
}

var lostMint = cloudsim.Fault{Method: "POST", Path: "tokens$", Times: 1, AfterHandling: true, Status: 503}

func TestLostRepliesDuringARotation(t *testing.T) {
	forEach(t, rotatingKinds, func(_ *testing.T, start func(...string) *token) {
		o := start(withoutDelete)
		o.recover()
		for _, faults := range [][]cloudsim.Fault{
			{lostMint},
			{{Method: "POST", Times: 1, Drop: true}},
			{{Method: "POST", Times: 1, AfterHandling: true, Status: 424}},
			{{Method: "POST", Times: 1, AfterHandling: true, Truncate: true}},
			{lostMint, {Method: "DELETE", Times: 1, Drop: true}},
			{lostMint, {Method: "DELETE", Times: 1, AfterHandling: true, Drop: true}},
		} {
			predecessor := o.value()
			for _, fault := range faults {
				o.w.Cloud.Inject(fault)
			}
			o.pass(24 * day)
			for range faults {
				o.reconcile()
				o.w.Must(local.HasCondition("Ready", "True")(o.Unstructured))
				o.pass(time.Minute)
			}
			o.recover()
			o.expectLive(predecessor)
		}
	})
}

func TestOrphanOfADeletedObjectIsRevoked(t *testing.T) {
	t.Parallel()
	for _, policies := range []string{withoutDelete, "{}"} {
		o := newToken(newWorld(t, inprocess.Shipped, cloudsim.Options{}), rotatingKinds[0], policies)
		o.w.Cloud.Inject(lostMint)
		o.reconcile()
		o.delete()
		o.settle()
		if left := o.w.Cloud.Tokens(); len(left) > 0 || !o.gone {
			t.Errorf("with %s: object gone: %t, tokens left: %v", policies, o.gone, left)
		}
	}
}

func TestOrphanOfADeletedObjectIsRevokedAfterAWait(t *testing.T) {
	t.Parallel()
	o := newToken(newWorld(t, inprocess.Shipped, cloudsim.Options{}), rotatingKinds[0], withoutDelete)
	o.w.Cloud.Inject(lostMint)
	o.reconcile()
	o.delete()
	o.w.Cloud.Inject(cloudsim.Fault{Times: 1, Status: http.StatusTooManyRequests})
	if o.reconcile(); o.gone && len(o.w.Cloud.Tokens()) > 0 {
		t.Fatal("the object was released while its read waited, and left its token behind")
	}
	o.w.Restart()
	if o.settle(); !o.gone || len(o.w.Cloud.Tokens()) > 0 {
		t.Errorf("object gone: %t, tokens left: %v", o.gone, o.w.Cloud.Tokens())
	}
}

func TestTokensOfOthersAreNeverRevoked(t *testing.T) {
	forEach(t, plainKinds, func(t *testing.T, start func(...string) *token) {
		// This object claims the name and is cut off, and another then takes it.
		o := start()
		o.w.Cloud.Inject(cloudsim.Fault{Method: "POST", Times: 1, Drop: true})
		o.reconcile()
		spec, _ := o.Object["spec"].(fields)
		forProvider, _ := spec["forProvider"].(fields)
		rival := &token{object: o.w.create(o.kind.name, forProvider), kind: o.kind}
		o.pass(time.Minute)
		rival.recover()
		o.expectBlocked("NameTaken")
		rival.expectLive()

		byHand := start()
		foreign := byHand.w.Cloud.AddToken(cloudsim.IssuedToken{Parent: byHand.parent, Name: "ci"})
		byHand.expectBlocked("NameTaken", foreign.ID)
		byHand.delete()
		byHand.settle()
		if byHand.w.ExpectWriteCount(0); !byHand.gone {
			t.Error("the object was not released")
		}
	})
}

func TestUnwritableSecretCostsNoToken(t *testing.T) {
	t.Parallel()
	o := newToken(newWorld(t, inprocess.Shipped, cloudsim.Options{}), rotatingKinds[0])
	o.recover()
	secret := o.secret()
	secret.Immutable = new(true)
	o.w.Must(kube.Update(t.Context(), secret))
	o.w.Cloud.ResetLog()
	o.pass(24 * day)
	o.expectBlocked("Unavailable", "cannot write the token to Secret")
	o.w.ExpectWriteCount(0)
}
