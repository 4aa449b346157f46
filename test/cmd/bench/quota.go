package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

const (
	dueTokens, hourlyQuota = 600, 600
	// The provider's hour shrinks as its pace grows, and the simulator's is made to match.
	quotaSpeedUp = 40
	scaledHour   = time.Hour / quotaSpeedUp
	quotaHours   = 2
	// staging is the activation delay. ReadLag does not scale, and a staging
	// shorter than that costs a read which no real one does.
	staging = max(10*time.Minute/quotaSpeedUp, ownership.ReadLag+time.Second)
	// By default a poll is as long as a staging. It stays so, since each poll of a staged token may cost a call.
	quotaPoll = staging
	// dueIn leaves time for the tokens' edits and a restart, and for reads to show the first tokens.
	dueIn = ownership.ReadLag + 5*time.Second

	// rotationsAtOnce is how many reconciles one credential may have under way.
	rotationsAtOnce                         = 16
	minRotationsAnHour, maxCallsPerRotation = 100, 4
)

// quotaPhase has all tokens fall due in the same second, under a provider that is running and idle.
func (f *fleet) quotaPhase(ctx context.Context) ([]row, error) {
	due, err := f.addDueTokens(ctx)
	if err != nil {
		return nil, err
	}
	predecessors := f.cloud.Tokens()
	f.configure(func(options *cloudsim.Options) { options.PolicyQuota, options.QuotaWindow = hourlyQuota, scaledHour })
	ctx, stopWatching := context.WithCancel(ctx)
	defer stopWatching()
	countUnsynced, err := f.watchUnsynced(ctx)
	if err != nil {
		return nil, err
	}
	if err := f.restartPaced(ctx, quotaSpeedUp, quotaPoll, fmt.Sprint("--token-activation-delay=", staging)); err != nil {
		return nil, err
	}
	if err := f.awaitReconciles(ctx, dueTokens); err != nil {
		return nil, err
	}
	if time.Now().After(due) {
		return nil, errors.New("the tokens fell due before the provider was idle: the machine is too busy")
	}
	progress("Rotating them for %d hours of %s", quotaHours, scaledHour)
	end := due.Add(quotaHours * scaledHour)
	if err := sleep(ctx, time.Until(end)); err != nil {
		return nil, err
	}
	successors := f.cloud.Tokens()[len(predecessors):]
	published, publishedErr := f.countPublished(ctx, successors)
	unsynced, watchErr := countUnsynced()
	if err := errors.Join(publishedErr, watchErr); err != nil {
		return nil, err
	}
	// A rotation that is under way at the end adds its calls and does not count, which can only overstate the cost.
	calls, overtakers := f.policyCalls(due, end), mostOvertakers(predecessors, successors)
	return []row{
		{
			measure: fmt.Sprintf("Rotations an hour, of %d policy tokens that fall due together", dueTokens), provider: fmt.Sprint(published / quotaHours),
			target: fmt.Sprint("at least ", minRotationsAnHour), met: published >= minRotationsAnHour*quotaHours,
		},
		{
			measure: "Calls per rotation, with publishing and lists", provider: fmt.Sprintf("%.2f (%d for %d)", float64(calls)/float64(published), calls, published),
			target: fmt.Sprint("at most ", maxCallsPerRotation), met: calls <= maxCallsPerRotation*published,
		},
		{
			measure: "Most tokens to rotate ahead of one that expires sooner", provider: fmt.Sprint(overtakers),
			target: fmt.Sprint("at most ", rotationsAtOnce), met: overtakers <= rotationsAtOnce,
		},
		zeroRow("Calls refused with 429", f.refusals()),
		zeroRow("Tokens that go unsynced while they have time", unsynced),
	}, nil
}

// addDueTokens mints tokens that expire a minute apart, a day from now, in an order that
// neither their names nor their ages follow. It returns the time at which they all fall due.
func (f *fleet) addDueTokens(ctx context.Context) (time.Time, error) {
	progress("Minting %d policy tokens", dueTokens)
	policy := f.cloud.AddPolicy(cloudsim.Policy{Name: "rotating"})
	var objects []*unstructured.Unstructured
	for i, rank := range rand.New(rand.NewPCG(1, 1)).Perm(dueTokens) {
		name, lifetime := fmt.Sprintf("token%03d", i), 24*time.Hour+time.Duration(rank)*time.Minute
		objects = append(objects, withSpec(newObject("AccessPolicyRotatingToken", name, fields{
			"region": policy.Region, "accessPolicyId": policy.ID, "namePrefix": name, "expireAfter": lifetime.String(), "earlyRotationWindow": "1h",
		}), "writeConnectionSecretToRef", fields{"name": name}))
	}
	start := time.Now()
	if err := f.converge(ctx, objects, noPoll); err != nil {
		return time.Time{}, err
	}
	// A machine that was slow to mint will be slow to edit.
	due, windows := time.Now().Add(max(dueIn, time.Since(start)*2/3)).Truncate(time.Second), map[string]time.Duration{}
	for _, token := range f.cloud.Tokens() {
		windows[prefixOf(token)] = token.ExpiresAt.Sub(due)
	}
	isEdited := func(o *unstructured.Unstructured) error {
		return errors.Join(local.Converged(o), local.HasField("status.atProvider.nextRotationAt", due.UTC().Format(time.RFC3339))(o))
	}
	ctx, cancel := context.WithDeadline(ctx, due)
	defer cancel()
	return due, f.awaitAfter(ctx, objects, isEdited, func() error {
		return forEach(objects, func(o *unstructured.Unstructured) error {
			// The longer life keeps the successors from falling due too.
			patch := fmt.Appendf(nil, `{"spec": {"forProvider": {"expireAfter": "720h", "earlyRotationWindow": %q}}}`, windows[o.GetName()])
			_, err := f.resource(o.GetKind()).Patch(ctx, o.GetName(), types.MergePatchType, patch, metav1.PatchOptions{})
			return err
		})
	})
}

// prefixOf returns the name of a token's object and of its Secret.
func prefixOf(token cloudsim.IssuedToken) string {
	prefix, _, _ := strings.Cut(token.Name, "-")
	return prefix
}

// countPublished counts the tokens that are under the key which consumers read.
func (f *fleet) countPublished(ctx context.Context, tokens []cloudsim.IssuedToken) (count int, _ error) {
	var secrets corev1.SecretList
	if err := f.cluster.Client.List(ctx, &secrets, client.InNamespace(namespace)); err != nil {
		return 0, err
	}
	for _, secret := range secrets.Items {
		if slices.ContainsFunc(tokens, func(t cloudsim.IssuedToken) bool { return t.Secret == string(secret.Data["attribute.token"]) }) {
			count++
		}
	}
	return count, nil
}

// policyCalls counts all that the quota does.
func (f *fleet) policyCalls(from, to time.Time) (count int) {
	for _, r := range f.cloud.Requests() {
		isCounted := strings.HasPrefix(r.Path, "/v1/tokens") || strings.HasPrefix(r.Path, "/v1/accesspolicies")
		if isCounted && !r.Time.Before(from) && r.Time.Before(to) {
			count++
		}
	}
	return count
}

// mostOvertakers returns the most successors that were minted while one token that expires sooner
// was waiting. The first few are left out: they find a free place before the others have woken.
func mostOvertakers(predecessors, successors []cloudsim.IssuedToken) (most int) {
	waiting, overtakers := map[string]time.Time{}, map[string]int{}
	for _, token := range predecessors {
		waiting[prefixOf(token)] = token.ExpiresAt
	}
	for i, successor := range successors {
		expiry := waiting[prefixOf(successor)]
		delete(waiting, prefixOf(successor))
		for other, otherExpiry := range waiting {
			if i >= rotationsAtOnce && otherExpiry.Before(expiry) {
				overtakers[other]++
				most = max(most, overtakers[other])
			}
		}
	}
	return most
}
