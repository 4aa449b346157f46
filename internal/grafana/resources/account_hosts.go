package resources

import (
	"context"
	"fmt"
	"strings"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

// An accountHost is a way to a service account's tokens: through grafana.com, or at a Grafana instance itself.
type accountHost struct {
	service          cloudapi.Service
	family           string
	expirationLayout string
	// place returns where the arguments say that the account is.
	place func(Arguments) string
	// check refuses a place or an account that no call could name.
	check func(place, account string) error
	// missing words an account that is not there.
	missing func(place, account string) string
	witness func(context.Context, *Session) (ownership.Evidence, error)
}

var stackAccountTokens = accountHost{
	family: AccountTokenFamily, expirationLayout: upstream.ExpirationLayout, witness: witnessGrafana,
	place: func(values Arguments) string { return values.text("stack_slug") },
	check: func(stack, account string) error {
		if isNumber(account) && stack != "" {
			return nil
		}
		return blocked.Errorf(blocked.InvalidSpec,
			"the token needs spec.forProvider.stackSlug, and a number or <stackSlug>:<number> in spec.forProvider.serviceAccountId, not %q and %q.", stack, account)
	},
	missing: func(stack, account string) string {
		return fmt.Sprintf("stack %q has no service account %s. Check spec.forProvider.stackSlug and serviceAccountId. %s", stack, account, staleReferenceAdvice)
	},
}

var instanceAccountTokens = accountHost{
	service: cloudapi.Instance, family: InstanceTokenFamily, expirationLayout: upstream.InstanceExpirationLayout, witness: witnessAccount,
	place: orgOfAccount,
	check: func(org, account string) error {
		if isNumber(account) && (org == "" || isNumber(org)) {
			return nil
		}
		return blocked.Errorf(blocked.InvalidSpec, "spec.forProvider.serviceAccountId must be a number or <orgId>:<number>, not %q.", strings.TrimPrefix(org+":"+account, ":"))
	},
	missing: func(_, account string) string {
		return fmt.Sprintf("Grafana has no service account %s in that organization. Check spec.forProvider.serviceAccountId, and the url and auth of the provider config.", account)
	},
}

func orgOfAccount(values Arguments) string {
	id := values.text("service_account_id")
	return strings.TrimSpace(id[:max(strings.LastIndex(id, ":"), 0)])
}

// witnessAccount asks for the account itself. An instance has several organizations, and any of them would answer a search.
func witnessAccount(ctx context.Context, s *Session) (e ownership.Evidence, _ error) {
	account := Arguments{"service_account_id": s.lastKnown("service_account_id")}
	_, err := s.API.Account(ctx, orgOfAccount(account), accountNumber(account.text("service_account_id")))
	if e, err = evidenceFrom(err); e.Parent == ownership.ParentGone {
		// That 404 could be a gateway's.
		err = s.API.SeeAccounts(ctx, orgOfAccount(account))
	}
	return e, err
}
