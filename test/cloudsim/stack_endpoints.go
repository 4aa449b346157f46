package cloudsim

import (
	"fmt"
	"math"
	"net/http"
	"regexp"
	"slices"
)

const maxLabels = 10

var (
	slugPattern  = regexp.MustCompile(`^[a-z][a-z0-9]{1,28}$`)
	labelPattern = regexp.MustCompile(`^[a-zA-Z0-9/\-._]+$`)
)

func (c *Cloud) stackRoutes() []route {
	return []route{
		{method: http.MethodPost, pattern: "/v1/stacks", handle: c.createStack},
		{method: http.MethodGet, pattern: "/v1/stacks/{stack}", handle: c.getStack},
		{method: http.MethodPost, pattern: "/v1/stacks/{stack}", handle: c.updateStack},
		{method: http.MethodDelete, pattern: "/v1/stacks/{stack}", handle: c.deleteStack},
		{method: http.MethodGet, pattern: "/v1/stacks/{stack}/readiness", handle: c.getReadiness},
	}
}

type stackView struct {
	ID               int               `json:"id"`
	Slug             string            `json:"slug"`
	Name             string            `json:"name"`
	URL              string            `json:"url"`
	Description      string            `json:"description"`
	Region           string            `json:"region"`
	Labels           map[string]string `json:"labels"`
	DeleteProtection bool              `json:"deleteProtection"`
	OrgID            int               `json:"orgId"`
	OrgSlug          string            `json:"orgSlug"`
}

func (c *Cloud) viewStack(s *stackRecord) stackView {
	return stackView{
		ID: s.ID, Slug: s.Slug, Name: s.Name, URL: c.spelling.url(s.URL), Description: s.Description, Region: s.Region,
		Labels: s.wireLabels(), DeleteProtection: s.DeleteProtection, OrgID: c.org.id, OrgSlug: c.org.slug,
	}
}

// stackChanges are the writable fields. Those that are nil keep their value.
type stackChanges struct {
	Slug             *string           `json:"slug"`
	Name             *string           `json:"name"`
	URL              *string           `json:"url"`
	Description      *string           `json:"description"`
	Labels           map[string]string `json:"labels"`
	DeleteProtection *bool             `json:"deleteProtection"`
}

func (changes stackChanges) applyTo(s Stack) Stack {
	// A default URL follows a rename, unless the request names a URL itself.
	if s.URL == defaultURL(s.Slug) {
		s.URL = ""
	}
	assign(&s.Slug, changes.Slug)
	assign(&s.Name, changes.Name)
	assign(&s.URL, changes.URL)
	assign(&s.Description, changes.Description)
	assign(&s.DeleteProtection, changes.DeleteProtection)
	if changes.Labels != nil {
		s.Labels = changes.Labels
	}
	return s
}

func assign[T any](field, value *T) {
	if value != nil {
		*field = *value
	}
}

func (c *Cloud) createStack(in call) reply {
	body, err := decodeBody[struct {
		stackChanges
		Region string `json:"region"`
	}](in)
	if err != nil {
		return failure(err)
	}
	if _, known := regions[body.Region]; !known && body.Region != "" {
		return failure(invalidArgument("Invalid region: " + body.Region))
	}
	spec := body.applyTo(Stack{Region: body.Region, DeleteProtection: true})
	if err := c.validateStack(spec, Stack{}); err != nil {
		return failure(err)
	}
	s := c.insertStack(spec)
	s.readyAt, s.shownAt = s.createdAt.Add(c.options.ReadyAfter), s.createdAt.Add(c.options.HideNewStacksFor)
	return success(c.viewStack(s))
}

func (c *Cloud) getStack(in call) reply {
	s, err := c.liveStack(in)
	if err != nil {
		return failure(err)
	}
	return success(c.viewStack(s))
}

func (c *Cloud) updateStack(in call) reply {
	s, err := c.unlessBusy(c.liveStack(in))
	if err != nil {
		return failure(err)
	}
	changes, err := decodeBody[stackChanges](in)
	if err != nil {
		return failure(err)
	}
	edited := changes.applyTo(s.Stack)
	if err := c.validateStack(edited, s.Stack); err != nil {
		return failure(err)
	}
	c.replaceStack(s, edited)
	return success(c.viewStack(s))
}

func (c *Cloud) deleteStack(in call) reply {
	s, err := c.unlessBusy(c.liveStack(in))
	if err != nil {
		return failure(err)
	}
	if s.DeleteProtection && !c.options.Assumptions.DeleteIgnoresProtection {
		return failure(conflict("The instance has delete protection enabled"))
	}
	c.retireStack(s)
	return success(c.viewStack(s))
}

func (c *Cloud) getReadiness(in call) reply {
	s, err := c.liveStack(in)
	if err != nil {
		return failure(err)
	}
	return success(struct {
		Ready bool `json:"ready"`
	}{c.isReady(s)})
}

// validateStack checks a change from current, which is zero for a create.
func (c *Cloud) validateStack(wanted, current Stack) *apiError {
	switch {
	case wanted.Slug == "":
		return fieldRequired("slug")
	case wanted.Name == "":
		return fieldRequired("name")
	}
	if err := validateLabels(wanted.Labels); err != nil {
		return err
	}
	if wanted.Slug != current.Slug {
		if err := c.validateNewSlug(wanted.Slug); err != nil {
			return err
		}
	}
	if c.options.Assumptions.StackNamesAreUnique && wanted.Name != current.Name {
		for _, other := range c.stacks.live {
			if other.Name == wanted.Name {
				return conflict("That name is taken by another instance")
			}
		}
	}
	return nil
}

func validateLabels(labels map[string]string) *apiError {
	if len(labels) > maxLabels {
		return invalidArgument(fmt.Sprintf("Invalid labels: at most %d are allowed", maxLabels))
	}
	for key, value := range labels {
		if !labelPattern.MatchString(key) || !labelPattern.MatchString(value) {
			return invalidArgument("Invalid labels: keys and values must match " + labelPattern.String())
		}
	}
	return nil
}

func (c *Cloud) validateNewSlug(slug string) *apiError {
	if !slugPattern.MatchString(slug) {
		return invalidArgument("Invalid slug: " + slug)
	}
	if c.stacks.live[slug] != nil || slices.Contains(c.foreignSlugs, slug) {
		return conflict("That url is not available")
	}
	predecessor, ok := c.stacks.deleted[slug]
	if !ok {
		return nil
	}
	left := c.options.ReserveSlugFor - c.Now().Sub(predecessor.deletedAt)
	switch {
	case left > 0:
		return conflict(fmt.Sprintf("An instance with this slug was deleted recently, wait for %.0fs", math.Ceil(left.Seconds())))
	case left+c.options.CleanupLag > 0:
		return conflict("A Grafana instance with the same slug already exists")
	}
	return nil
}
