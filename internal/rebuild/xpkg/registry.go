package xpkg

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/remote/transport"
)

func registryOptions(ctx context.Context) []remote.Option {
	return []remote.Option{remote.WithContext(ctx), remote.WithAuthFromKeychain(authn.DefaultKeychain)}
}

// explained makes one line of a registry's answer, which can be a whole web page.
func explained(err error) error {
	if errors.Is(err, context.Canceled) {
		return context.Canceled
	}
	if answer, ok := errors.AsType[*transport.Error](err); ok {
		switch answer.StatusCode {
		case http.StatusUnauthorized, http.StatusForbidden:
			// Many registries hide a missing repository behind the same answer.
			return fmt.Errorf(`the registry refused access (HTTP %d). Check the path, and log in with "docker login" or in ~/.docker/config.json`, answer.StatusCode)
		case http.StatusNotFound:
			return errors.New("the registry has no such repository, tag or digest (HTTP 404)")
		}
	}
	return fmt.Errorf("%.300s", strings.Join(strings.Fields(err.Error()), " "))
}
