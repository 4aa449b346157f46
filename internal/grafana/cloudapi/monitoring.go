package cloudapi

import "context"

// This file has the calls of a client of Synthetic Monitoring. A registration's token is the publisher key. That of the other calls is an access token.

type registration struct {
	AccessToken string `json:"accessToken"`
}

func (r registration) complete() bool { return r.AccessToken != "" }

// Register creates or updates a stack's tenant, which then publishes with the client's token. It returns a new access token.
func (c *Client) Register(ctx context.Context, stack Stack) (accessToken string, _ error) {
	answer, err := post[registration](ctx, c, at("/v1/register/install"), struct {
		Stack   int64 `json:"stackId"`
		Metrics int64 `json:"metricsInstanceId"`
		Logs    int64 `json:"logsInstanceId"`
	}{stack.ID, stack.Services[Prometheus].ID, stack.Services[Logs].ID})
	return answer.AccessToken, err
}

type validity struct {
	IsValid *bool `json:"isValid"`
}

func (v validity) complete() bool { return v.IsValid != nil }

// TokenIsValid is false only if the service itself says so. Any other failure is an error.
func (c *Client) TokenIsValid(ctx context.Context) (bool, error) {
	answer, err := post[validity](ctx, c, at("/v1/token/validate"), struct{}{})
	return err == nil && *answer.IsValid, unlessTokenIsUnknown(err)
}

// DeleteOwnToken succeeds for a token that has ended already.
func (c *Client) DeleteOwnToken(ctx context.Context) error {
	return unlessTokenIsUnknown(remove(ctx, c, at("/v1/token/delete")))
}

func unlessTokenIsUnknown(err error) error {
	if Is(err, Unauthorized) && !IsForbidden(err) {
		return nil
	}
	return err
}
