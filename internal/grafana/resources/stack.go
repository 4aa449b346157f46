package resources

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

const (
	defaultReadinessTimeout = 10 * time.Minute
	readinessInterval       = 5 * time.Second
)

var stackKind = Kind{
	create:     createStack,
	read:       readStack,
	update:     updateStack,
	delete:     deleteStack,
	Family:     StackFamily,
	Class:      cloudapi.Stacks,
	NameFields: []string{"slug"},
	Witness: func(ctx context.Context, s *Session) (e ownership.Evidence, err error) {
		e.Org, err = s.API.OrgOfStacks(ctx, 0)
		return e, err
	},
	Name: func(s *Session) string { return s.Spec.text("slug") },
	Settings: func(_ context.Context, s *Session) (string, error) {
		return stackSettings(s.Spec.text("name"), s.Spec.text("description"), labelsOf(s.Spec["labels"])), nil
	},
	SettingsInAnnotation: true,
	Lookup:               lookupStack,
	CheckDelete:          checkUnprotected,
	LocalArguments:       []string{"wait_for_readiness_timeout"},
}

func lookupStack(ctx context.Context, s *Session, slug string) (*Holder, error) {
	found, err := s.API.Stack(ctx, slug)
	if cloudapi.IsForbidden(err) {
		if _, listErr := s.API.OrgOfStacks(ctx, s.MaxAge); listErr == nil {
			// The token may read stacks, only not this one.
			return nil, blocked.Errorf(blocked.NameTaken,
				"the slug %q belongs to a stack of another organization, or to one outside the token's realm (%v). Choose another spec.forProvider.slug.", slug, err)
		}
	}
	// The former slug of a renamed stack may still resolve, although it is free.
	if err != nil || found.Deleted() || found.Slug != slug {
		return nil, ignoreNotFound(err)
	}
	return &Holder{
		ExternalName: strconv.FormatInt(found.ID, 10),
		Settings:     []string{stackSettings(found.Name, found.Description, found.Labels)},
	}, nil
}

// stackSettings ignores what the API might tidy up.
func stackSettings(name, description string, labels map[string]string) string {
	return strings.ToLower(fmt.Sprintf("%q %q %q", strings.TrimSpace(name), strings.TrimSpace(description), labels))
}

func createStack(ctx context.Context, s *Session, d *schema.ResourceData) error {
	settings := stackChange(d)
	settings.DeleteProtection = new(flag(d, "delete_protection"))
	s.choose("delete_protection", "", strconv.FormatBool(*settings.DeleteProtection))
	created, err := s.API.CreateStack(ctx, text(d, "region_slug"), settings)
	if cloudapi.Is(err, cloudapi.Conflict) {
		refusal := blocked.Errorf(blocked.Rejected,
			"Grafana Cloud refused the stack (%v). The provider tries again. If the slug is not available, another organization has it: choose another spec.forProvider.slug.", err)
		refusal.Unexplained = true
		return refusal
	}
	if err != nil {
		return err
	}
	// The next reconcile reads the rest. A read that failed here would lose the ID.
	d.SetId(strconv.FormatInt(created.ID, 10))
	return attributes{"slug": created.Slug}.store(d)
}

func readStack(ctx context.Context, s *Session, d *schema.ResourceData) error {
	// The ID survives a rename, and does not lead to a stranger who took the slug.
	found, err := s.reader().Stack(ctx, cmp.Or(s.ID, strings.ToLower(strings.TrimSpace(d.Id()))))
	if err != nil || found.Deleted() {
		return missing(d, err)
	}
	d.SetId(strconv.FormatInt(found.ID, 10))
	s.Org = strconv.FormatInt(found.OrgID, 10)
	if s.Manifest != nil && s.Manifest.Dropped("url") {
		// The schema takes an omitted address for any address, so the default has to be asked for.
		s.Spec["url"] = defaultStackURL(s.Spec.text("slug"))
	}
	if err := stackAttributes(found).store(d); err != nil || s.Deleting {
		return err
	}
	connected, err := readConnections(ctx, s, d)
	if err != nil {
		return err
	}
	return checkReadiness(ctx, s, d.Id(), connected)
}

// checkReadiness keeps a stack that we created from being Ready too soon.
func checkReadiness(ctx context.Context, s *Session, id string, connected bool) error {
	if s.CreatedAt.IsZero() || s.WasReady {
		return nil
	}
	timeout, err := time.ParseDuration(strings.TrimSpace(s.Spec.text("wait_for_readiness_timeout")))
	if err != nil {
		timeout = defaultReadinessTimeout
	}
	waited := s.Now().Sub(s.CreatedAt)
	overdue := waited > timeout

	ready := true
	if !s.Spec.isFalse("wait_for_readiness") {
		if ready, err = s.API.StackReady(ctx, id); ignoreNotFound(err) != nil {
			return err
		}
		switch {
		case overdue && !ready:
			s.NotReady = &NotReady{"Unavailable", fmt.Sprintf(
				"Grafana Cloud has not reported the stack ready within %s. Keep waiting, or set spec.forProvider.waitForReadiness to false.", timeout)}
		case !overdue && (!ready || !connected):
			s.NotReady = &NotReady{"Creating", "Grafana Cloud is setting the stack up."}
		}
	}
	if !overdue && (!ready || !connected) {
		s.RecheckAt = s.Now().Add(min(time.Second+waited/4, readinessInterval))
	}
	return nil
}

func updateStack(ctx context.Context, s *Session, d *schema.ResourceData) error {
	if !d.HasChanges("name", "slug", "url", "description", "labels", "delete_protection") {
		return nil
	}
	change := stackChange(d)
	// The API is not known to move a default address by itself.
	if oldSlug, _ := d.GetChange("slug"); change.Slug != nil && change.URL == nil {
		if oldURL, _ := d.GetChange("url"); oldURL == defaultStackURL(fmt.Sprint(oldSlug)) {
			change.URL = new(defaultStackURL(*change.Slug))
			s.choose("url", fmt.Sprint(oldURL), *change.URL)
		}
	}
	if err := s.API.UpdateStack(ctx, d.Id(), change); err != nil {
		return err
	}
	// Reading back fills what follows the slug, and what the API rewrote.
	return readStack(ctx, s, d)
}

func defaultStackURL(slug string) string { return "https://" + slug + ".grafana.net" }

// stackChange holds the changed settings only, so that those which
// initProvider left to others stay as they are.
func stackChange(d *schema.ResourceData) cloudapi.StackChange {
	var change cloudapi.StackChange
	for name, setting := range map[string]**string{"name": &change.Name, "slug": &change.Slug, "description": &change.Description} {
		if d.HasChange(name) {
			*setting = new(text(d, name))
		}
	}
	if address := text(d, "url"); d.HasChange("url") && address != "" {
		change.URL = &address
	}
	if d.HasChange("labels") {
		change.Labels = labelsOf(d.Get("labels"))
	}
	if d.HasChange("delete_protection") {
		change.DeleteProtection = new(flag(d, "delete_protection"))
	}
	return change
}

func labelsOf(value any) map[string]string {
	untyped, _ := value.(map[string]any)
	labels := make(map[string]string, len(untyped))
	for key, label := range untyped {
		labels[key], _ = label.(string)
	}
	return labels
}

func checkUnprotected(s *Session, status Arguments) *blocked.Error {
	if !status.isTrue("delete_protection") || s.MayUpdate && s.ForProvider.isFalse("delete_protection") {
		return nil
	}
	return blocked.Errorf(blocked.DeleteProtected,
		"stack %q has delete protection. To delete it, set spec.forProvider.deleteProtection to false, with Update in spec.managementPolicies. To keep it, take Delete out of spec.managementPolicies.",
		status.text("slug"))
}

func deleteStack(ctx context.Context, s *Session, d *schema.ResourceData) error {
	// No update runs during deletion, so the edit that checkUnprotected asks for is applied here.
	if flag(d, "delete_protection") && s.ForProvider.isFalse("delete_protection") {
		s.choose("delete_protection", "true", "false")
		if err := s.API.UpdateStack(ctx, d.Id(), cloudapi.StackChange{DeleteProtection: new(false)}); err != nil {
			return ignoreNotFound(err)
		}
	}
	return ignoreNotFound(s.API.DeleteStack(ctx, d.Id()))
}
