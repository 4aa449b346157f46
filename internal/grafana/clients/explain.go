package clients

import (
	"errors"
	"fmt"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

// Explain says what a failure means for an object that uses the connection. It is
// nil for one that has nothing to do with Grafana Cloud or the spec.
func (c Connection) Explain(err error) *blocked.Error {
	if known, ok := errors.AsType[*blocked.Error](err); ok {
		return known
	}
	call, ok := errors.AsType[*cloudapi.Error](err)
	if !ok {
		return nil
	}
	failure := explainCall(call, c.Origin)
	failure.RetryAfter = call.RetryAfter
	return failure
}

// explainCall words a failed call. The origin names the provider config that it was made with.
func explainCall(call *cloudapi.Error, origin string) *blocked.Error {
	switch call.Cause {
	case cloudapi.Unauthorized:
		return explainUnauthorized(call, origin)
	case cloudapi.Intercepted:
		return blocked.Errorf(blocked.Intercepted,
			"a proxy, a CDN or a redirect answered in place of %s's API (%v). The token is not at fault. "+
				"Check %s, and that the cluster's outgoing address and proxy may reach it.", call.Service, call, addressOf(call.Service, origin))
	case cloudapi.Throttled:
		return blocked.Errorf(blocked.Throttled, "%s is throttling the token of %s. The provider waits as long as it asks.", call.Service, origin)
	case cloudapi.Busy, cloudapi.SlugReserved:
		return blocked.Errorf(blocked.Busy, "waiting for Grafana Cloud (%v). The provider tries again.", call)
	case cloudapi.Paused:
		paused := blocked.Errorf(blocked.Unavailable, "stack %q is paused. Resume it in Grafana Cloud, and the provider goes on by itself.", call.Stack)
		paused.Manual = true
		return paused
	case cloudapi.Conflict, cloudapi.Unexpected:
		return explainUnknown(call)
	case cloudapi.NotFound, cloudapi.Invalid:
		return blocked.Errorf(blocked.Rejected, "%s refused the request (%v). Correct the spec, or remove the cause in %[1]s.", call.Service, call)
	default:
		if call.Message == cloudapi.NoReply {
			// Which call it was varies from one try to the next.
			return blocked.Errorf(blocked.Unavailable, "%s gave %s. The provider tries again.", call.Service, cloudapi.NoReply)
		}
		return blocked.Errorf(blocked.Unavailable, "%s did not answer properly (%v). The provider tries again.", call.Service, call)
	}
}

// addressOf says where a service's address is set.
func addressOf(service cloudapi.Service, origin string) string {
	switch service {
	case cloudapi.Instance:
		return "url of " + origin
	case cloudapi.Monitoring:
		return "status.atProvider.stackSmApiUrl"
	default:
		return "cloud_api_url of " + origin
	}
}

func explainUnauthorized(call *cloudapi.Error, origin string) *blocked.Error {
	advice := "Replace the token."
	switch call.Service {
	case cloudapi.Instance:
		advice = "Replace its auth with one that may read and write the service account, such as an Admin's."
	case cloudapi.Monitoring:
		// That service never sees the provider config's token.
		return explainUnknown(call)
	case cloudapi.GrafanaCom:
	}
	if call.Scope != "" {
		// Whether a missing scope always gives 403 is not documented.
		advice = fmt.Sprintf("Replace the token, or give its access policy the scope %s.", call.Scope)
	}
	if call.Scope != "" && cloudapi.IsForbidden(call) {
		advice = fmt.Sprintf("Give its access policy the scope %s.", call.Scope)
		if call.Stack != "" {
			advice += fmt.Sprintf(" If it has that, stack %q is outside its realm or belongs to another organization: check the slug.", call.Stack)
		}
	}
	return blocked.Errorf(blocked.Credentials, "%s refuses the token of %s (%v). %s", call.Service, origin, call, advice)
}

// explainUnknown does not blame the spec for an answer that could mean anything.
func explainUnknown(call *cloudapi.Error) *blocked.Error {
	failure := blocked.Errorf(blocked.Unavailable, "%s gave an answer that the provider does not know (%v). The provider tries again.", call.Service, call)
	mayPass := call.Cause == cloudapi.Conflict && call.Stack != ""
	if call.IsWrite {
		failure = blocked.Errorf(blocked.Rejected, "%s refused the request (%v). The provider tries again. If this lasts, remove the cause that the answer gives.", call.Service, call)
		failure.Unexplained, failure.MayPass = true, mayPass
	} else if mayPass {
		failure.Reason = blocked.Busy
		failure.Message += " The stack may be busy."
	}
	if call.MayBePaused {
		failure.Message += " The stack could not be read. If it is paused, resume it in Grafana Cloud."
	}
	return failure
}
