package resources

import (
	"context"
	"fmt"
	"maps"
	"strconv"
	"strings"
	"time"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

// attributes are values for the SDK's state.
type attributes map[string]any

func (a attributes) store(d *schema.ResourceData) error {
	for name, value := range a {
		if err := d.Set(name, value); err != nil {
			return fmt.Errorf("cannot store %s: %w", name, err)
		}
	}
	return nil
}

// storeAdded stores attributes that patches add, where the schema has them.
func (a attributes) storeAdded(d *schema.ResourceData) error {
	maps.DeleteFunc(a, func(name string, _ any) bool { return d.Get(name) == nil })
	return a.store(d)
}

func text(d *schema.ResourceData, name string) string {
	value, _ := d.Get(name).(string)
	return value
}

func flag(d *schema.ResourceData, name string) bool {
	value, _ := d.Get(name).(bool)
	return value
}

func number(d *schema.ResourceData, name string) int {
	value, _ := d.Get(name).(int)
	return value
}

func isNumber(text string) bool {
	_, err := strconv.ParseUint(text, 10, 64)
	return err == nil
}

// timestamp is UTC in whole seconds, or empty for the zero time.
func timestamp(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.UTC().Format(time.RFC3339)
}

// loosely drops what the API might tidy up in a text: letter case and white space.
func loosely(text string) string { return strings.ToLower(strings.Join(strings.Fields(text), "")) }

// parseTime returns the zero time for an empty or malformed text.
func parseTime(layout, text string) time.Time {
	t, _ := time.Parse(layout, text)
	return t
}

// splitID takes a two-part external name apart. The form is for the message.
func splitID(id, form string) (first, second string, err error) {
	first, second, _ = strings.Cut(strings.TrimSpace(id), ":")
	if first == "" || second == "" || strings.Contains(second, ":") {
		return "", "", blocked.Errorf(blocked.InvalidSpec,
			"the external name %q is not of the form %s. Correct the crossplane.io/external-name annotation, or the fields that it is made from.", id, form)
	}
	return first, second, nil
}

// withParts gives an operation the two parts of the resource's external name.
func withParts(form string, run func(ctx context.Context, s *Session, d *schema.ResourceData, first, second string) error) operation {
	return func(ctx context.Context, s *Session, d *schema.ResourceData) error {
		first, second, err := splitID(d.Id(), form)
		if err != nil {
			return err
		}
		return run(ctx, s, d, first, second)
	}
}

// missing tells the SDK that the resource is gone, after a read that found nothing.
// Any failure other than a real 404 is passed on instead.
func missing(d *schema.ResourceData, err error) error {
	if err = ignoreNotFound(err); err == nil {
		d.SetId("")
	}
	return err
}

func ignoreNotFound(err error) error {
	if cloudapi.Is(err, cloudapi.NotFound) {
		return nil
	}
	return err
}

const staleReferenceAdvice = "If it was created again, a reference keeps the old ID unless its policy is resolve: Always."

func stackMissing(stack string) error {
	return blocked.Errorf(blocked.ParentMissing,
		"stack %q does not exist. Create it or, if it was renamed, put its new slug in spec.forProvider.stackSlug.", stack)
}
