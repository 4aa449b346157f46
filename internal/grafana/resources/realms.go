package resources

import (
	"context"
	"slices"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

// realmID turns a slug into the numeric ID that policies hold.
func realmID(ctx context.Context, s *Session, realmType, identifier string) (string, error) {
	if isNumber(identifier) {
		return identifier, nil
	}
	key := [2]string{realmType, identifier}
	if id, known := s.realmIDs[key]; known {
		return id, nil
	}
	id, err := s.reader().RealmID(ctx, realmType, identifier)
	switch {
	case cloudapi.Is(err, cloudapi.NotFound):
		return "", blocked.Errorf(blocked.ParentMissing, "%s %q does not exist. Create it, or correct the identifier in the spec.", realmType, identifier)
	case cloudapi.Is(err, cloudapi.Unauthorized):
		// A token for policies need not be allowed to read stacks, and the API may take a slug.
		id = identifier
		s.unresolvedRealm = blocked.Errorf(blocked.Credentials,
			"the token may not look up the numeric ID of %s %q, which a policy's realm needs. Give the token's access policy the scope %ss:read, or put the numeric ID in the spec.",
			realmType, identifier, realmType)
	case err != nil:
		return "", err
	}
	if s.realmIDs == nil {
		s.realmIDs = map[[2]string]string{}
	}
	s.realmIDs[key] = id
	return id, nil
}

// asSpelled returns a realm's identifier as the spec has it, if that is a slug
// for the same ID. No schema can tell that the two are equal.
func asSpelled(ctx context.Context, s *Session, realm cloudapi.Realm, spellings ...string) (string, error) {
	if s.Deleting || slices.Contains(spellings, realm.Identifier) {
		return realm.Identifier, nil
	}
	for _, spelling := range spellings {
		id, err := realmID(ctx, s, realm.Type, spelling)
		if err != nil && !blocked.Is(err, blocked.ParentMissing) && !cloudapi.Is(err, cloudapi.Invalid) {
			return "", err
		}
		if err == nil && id == realm.Identifier {
			return spelling, nil
		}
	}
	return realm.Identifier, nil
}
