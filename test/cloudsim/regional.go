package cloudsim

import (
	"fmt"
	"net/http"
	"regexp"
	"time"
	"unicode/utf8"
)

const (
	defaultQuotaWindow = time.Hour
	maxNameLength      = 255
)

var namePattern = regexp.MustCompile(`^[a-z0-9_-]{1,255}$`)

type quotaWindow struct {
	end  time.Time
	used int
}

// regional adds what precedes every policy and policy token call: the quota,
// and the check of ?region=.
func (c *Cloud) regional(handle func(call) reply) func(call) reply {
	return func(in call) reply {
		if wait := c.spendQuota(in.header.Get("Authorization")); wait > 0 {
			return tooManyRequests(wait)
		}
		switch {
		case in.region() == "":
			return failure(fieldRequired("region"))
		case c.hasRegion(in.region()):
			return handle(in)
		case c.options.Assumptions.UnknownRegionIsNotFound:
			return failure(notFound("Region not found"))
		}
		return failure(invalidArgument("Invalid region: " + in.region()))
	}
}

func (in call) region() string { return in.query.Get("region") }

// hasRegion also knows a region that only AddPolicy or AddStack would accept.
func (c *Cloud) hasRegion(slug string) bool {
	if _, ok := regions[slug]; ok {
		return true
	}
	for _, s := range c.stacks.byID {
		if s.Region == slug {
			return true
		}
	}
	return first(c.policies, func(p *policyRecord) bool { return p.Region == slug }) != nil
}

// spendQuota counts a call, or returns how long the caller has to wait.
func (c *Cloud) spendQuota(caller string) time.Duration {
	if c.options.PolicyQuota == 0 {
		return 0
	}
	now, window := c.Now(), c.quotas[caller]
	if !now.Before(window.end) {
		window = quotaWindow{end: now.Add(c.options.QuotaWindow)}
	}
	if window.used >= c.options.PolicyQuota {
		return window.end.Sub(now)
	}
	window.used++
	c.quotas[caller] = window
	return 0
}

func (c *Cloud) wrongRegion(missing *apiError) *apiError {
	if c.options.Assumptions.WrongRegionIsInvalidArgument {
		return invalidArgument("The ID belongs to another region")
	}
	return missing
}

func (c *Cloud) nameTaken(name string) *apiError {
	message := "The name " + name + " already exists"
	if c.options.Assumptions.DuplicateNameIsBadRequest {
		return badRequest(message)
	}
	return conflict(message)
}

func (c *Cloud) deletedReply() reply {
	if c.options.Assumptions.DeleteAnswersOK {
		return success(struct{}{})
	}
	return reply{status: http.StatusNoContent}
}

func validateNames(name, displayName string) *apiError {
	switch {
	case name == "":
		return fieldRequired("name")
	case !namePattern.MatchString(name):
		return badRequest("Invalid name: it must match " + namePattern.String())
	}
	return validateDisplayName(displayName)
}

func validateDisplayName(displayName string) *apiError {
	if displayName == "" || utf8.RuneCountInString(displayName) > maxNameLength {
		return badRequest(fmt.Sprintf("Invalid displayName: it must have 1 to %d characters", maxNameLength))
	}
	return nil
}
