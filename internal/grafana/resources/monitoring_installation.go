package resources

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

const (
	monitoringURL = "stack_sm_api_url"
	publisherKey  = "metrics_publisher_key"
)

// Nothing shows whether a stack has Synthetic Monitoring, and registering is harmless if it has. So the
// resource is there for as long as its stack is, and the kind has no create, update or delete of its own.
var monitoringKind = Kind{
	read:       readMonitoring,
	Family:     MonitoringFamily,
	Class:      cloudapi.Stacks,
	NameFields: []string{"stack_id"},
	Key:        func(status Arguments) string { return monitoredStack(status.text("id")) },
	Witness:    stackKind.Witness,
	Name:       func(s *Session) string { return s.Spec.text("stack_id") },
	Lookup:     lookupMonitoring,
	Registration: &Registration{
		Service: cloudapi.Monitoring.String(), KeyArgument: publisherKey, SecretKey: "smCredentials", StatusField: "sm_access_token",
		Register: registerMonitoring,
		Works: func(ctx context.Context, s *Session, credential string) (bool, error) {
			if client := monitoringClient(s, credential); client != nil {
				return client.TokenIsValid(ctx)
			}
			return false, nil
		},
		Delete: func(ctx context.Context, s *Session, credential string) error {
			if client := monitoringClient(s, credential); client != nil {
				return client.DeleteOwnToken(ctx)
			}
			return nil
		},
		InStatus: func(status Arguments) string {
			return monitoringAccess{status.text("sm_access_token"), status.text(monitoringURL)}.credential()
		},
		TokenOf: func(credential string) string { return accessIn(credential).Token },
	},
}

// monitored is what a read has learned for a registration.
type monitored struct {
	stack    cloudapi.Stack
	endpoint string
}

// A monitoringAccess is the JSON in the connection Secret.
type monitoringAccess struct {
	Token string `json:"sm_access_token"`
	URL   string `json:"sm_url"`
}

func (a monitoringAccess) credential() string {
	if a.Token == "" {
		return ""
	}
	// Two strings can be encoded.
	encoded, _ := json.Marshal(a)
	return string(encoded)
}

// accessIn is empty for a text that is no credential.
func accessIn(credential string) (access monitoringAccess) {
	_ = json.Unmarshal([]byte(credential), &access)
	return access
}

// monitoringClient sends an access token only to where it came from. It is nil for a text that is no credential.
func monitoringClient(s *Session, credential string) *cloudapi.Client {
	access := accessIn(credential)
	if endpoint, err := cloudapi.ParseEndpoint(access.URL); err == nil && access.Token != "" {
		return s.Monitoring(endpoint, access.Token)
	}
	return nil
}

// monitoredStack takes the stack from an external name, <URL>;<stack ID>.
func monitoredStack(id string) string { return strings.TrimSpace(id[strings.LastIndex(id, ";")+1:]) }

func readMonitoring(ctx context.Context, s *Session, d *schema.ResourceData) error {
	stack, err := s.reader().Stack(ctx, monitoredStack(d.Id()))
	if err != nil || stack.Deleted() {
		return missing(d, err)
	}
	// The address in an external name is never used, and nor is one that a provider has copied into the spec.
	address, source := stack.SyntheticMonitoringURL, "the stack's address of Synthetic Monitoring"
	isCopy := s.Manifest != nil && s.ForProvider[monitoringURL] != nil && !s.Manifest.Governs(monitoringURL)
	if stated := s.Spec.text(monitoringURL); strings.TrimSpace(stated) != "" && !isCopy {
		address, source = stated, SpecPath(monitoringURL)
	}
	endpoint, err := cloudapi.ParseEndpoint(address)
	if err != nil && !s.Deleting {
		return blocked.Errorf(blocked.InvalidSpec, "%s %v. Put the right one into %s.", source, err, SpecPath(monitoringURL))
	}
	id := strconv.FormatInt(stack.ID, 10)
	s.monitored, s.Org = monitored{stack, endpoint}, strconv.FormatInt(stack.OrgID, 10)
	d.SetId(endpoint + ";" + id)

	// A slug stays the name of this stack for the object, even after a rename.
	name := cmp.Or(s.Stored.text("stack_id"), id)
	if wanted := s.Spec.text("stack_id"); slices.Contains([]string{id, stack.Slug}, wanted) {
		name = wanted
	}
	// A computed field without a value would be a difference.
	return attributes{"stack_id": name, monitoringURL: address, "sm_access_token": text(d, "sm_access_token")}.store(d)
}

// lookupMonitoring follows a read that has found no stack.
func lookupMonitoring(ctx context.Context, s *Session, name string) (*Holder, error) {
	switch stack, err := s.reader().Stack(ctx, name); {
	case cloudapi.Is(err, cloudapi.NotFound), err == nil && stack.Deleted():
		return nil, blocked.Errorf(blocked.ParentMissing, "stack %q does not exist. Create it, or correct spec.forProvider.stackId. %s", name, staleReferenceAdvice)
	case err != nil:
		return nil, err
	}
	return nil, blocked.Errorf(blocked.Busy, "the stack in the external name does not exist, although stack %q does. The provider tries again. If this lasts, remove the external name.", name)
}

func registerMonitoring(ctx context.Context, s *Session) (string, error) {
	token, err := s.Monitoring(s.monitored.endpoint, strings.TrimSpace(s.Spec.text(publisherKey))).Register(ctx, s.monitored.stack)
	if !cloudapi.Is(err, cloudapi.Unauthorized, cloudapi.Invalid) {
		return monitoringAccess{token, s.monitored.endpoint}.credential(), err
	}
	refusal := blocked.Errorf(blocked.Rejected,
		"Synthetic Monitoring refused the publisher key (%v). A new key can take minutes to work, so the provider tries again. "+
			"If this lasts, check that its access policy has stacks:read, metrics:write, logs:write and traces:write on the stack.", err)
	refusal.MayPass, refusal.Unexplained = true, true
	return "", refusal
}
