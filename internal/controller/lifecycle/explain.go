package lifecycle

import (
	"errors"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cloudapi"
)

// explain says what a failure means for the object. It is nil for one that
// has nothing to do with Grafana Cloud or the spec.
func (x *reconciliation) explain(err error) *blocked.Error {
	if known, ok := errors.AsType[*blocked.Error](err); ok {
		return known
	}
	call, ok := errors.AsType[*cloudapi.Error](err)
	if !ok {
		return nil
	}
	var failure *blocked.Error
	switch call.Cause {
	case cloudapi.Unauthorized:
		failure = blocked.Errorf(blocked.Credentials,
			"Grafana Cloud refuses the token of %s (%v). Replace the token, or give its access policy the scope for this call.", x.connection.Origin, err)
	case cloudapi.Throttled:
		failure = blocked.Errorf(blocked.Throttled, "Grafana Cloud is throttling the token of %s. The provider waits as long as it asks.", x.connection.Origin)
	case cloudapi.Busy, cloudapi.SlugReserved:
		failure = blocked.Errorf(blocked.Busy, "waiting for Grafana Cloud (%v). The provider tries again.", err)
	case cloudapi.Unavailable:
		failure = blocked.Errorf(blocked.Unavailable, "Grafana Cloud did not answer properly (%v). The provider tries again.", err)
		if call.Message == cloudapi.NoReply {
			// Which call it was varies from one try to the next.
			failure.Message = "Grafana Cloud gave " + cloudapi.NoReply + ". The provider tries again."
		}
	case cloudapi.NotFound, cloudapi.Invalid, cloudapi.Conflict:
		failure = blocked.Errorf(blocked.Rejected, "Grafana Cloud refused the request (%v). Correct the spec, or remove the cause in Grafana Cloud.", err)
	}
	failure.RetryAfter = call.RetryAfter
	return failure
}
