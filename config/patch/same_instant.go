package patch

import (
	"strings"
	"time"

	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

var sameInstant = Patch{
	Name:     "same-instant",
	Symptom:  "An expiry with an offset or a fraction never equals the stored one, so the token sticks straight after its create.",
	DropWhen: "Upstream compares the field as a time.",
	Fields:   across("expires_at", upstream.AccessPolicyToken, upstream.PDCNetworkToken),
	Requires: isTextArgument,
	Apply:    byMeaning(canonicalTime),
}

// canonicalTime is UTC in whole seconds. Any other text is left for the validator.
func canonicalTime(text string) string {
	text = strings.TrimSpace(text)
	if instant, err := time.Parse(time.RFC3339, strings.ToUpper(text)); err == nil {
		return instant.UTC().Format(time.RFC3339)
	}
	return text
}
