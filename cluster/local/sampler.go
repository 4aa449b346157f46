package local

import (
	"context"
	"fmt"
	"slices"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// A TokenSampler reads a rotating token's Secret as a consumer would.
type TokenSampler struct {
	Cluster              *ControlPlane
	Cloud                *Simulator
	Namespace, Name, Key string

	// Seen holds the tokens found so far, oldest first.
	Seen []cloudsim.IssuedToken
}

// Sample fails unless the Secret holds a token that works, and each earlier one
// works or has expired. Its errors name tokens and never quote them.
func (s *TokenSampler) Sample(ctx context.Context) error {
	data, err := s.Cluster.SecretData(ctx, s.Namespace, s.Name)
	if err != nil {
		return err
	}
	isPublished := func(t cloudsim.IssuedToken) bool { return t.Secret == data[s.Key] }
	issued := s.Cloud.Tokens()
	current := slices.IndexFunc(issued, isPublished)
	if current < 0 || !s.Cloud.Works(data[s.Key]) {
		return fmt.Errorf("no working token in Secret %s/%s, after %d that worked", s.Namespace, s.Name, len(s.Seen))
	}
	if !slices.ContainsFunc(s.Seen, isPublished) {
		s.Seen = append(s.Seen, issued[current])
	}
	for _, t := range s.Seen {
		if !s.Cloud.Works(t.Secret) && s.Cloud.Now().Before(t.ExpiresAt) {
			return fmt.Errorf("token %s stopped working before its expiry", t.Name)
		}
	}
	return nil
}

// SampleUntil samples until done holds for every sampler. The first bad sample ends it.
func SampleUntil(ctx context.Context, done func(*TokenSampler) error, samplers ...*TokenSampler) error {
	var outage error
	err := Poll(ctx, func() (pending error) {
		for _, s := range samplers {
			if outage = s.Sample(ctx); outage != nil {
				return nil
			}
			if err := done(s); err != nil {
				pending = err
			}
		}
		return pending
	})
	if err != nil {
		return err
	}
	return outage
}

// Rotated expects a sampler to have seen at least a number of rotations.
func Rotated(times int) func(*TokenSampler) error {
	return func(s *TokenSampler) error {
		if got := len(s.Seen) - 1; got < times {
			return fmt.Errorf("want %d rotations in Secret %s/%s, got %d", times, s.Namespace, s.Name, got)
		}
		return nil
	}
}
