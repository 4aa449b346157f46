package cloudapi

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"time"
)

// This file is what a call's context says about the call.

type (
	counterKey     struct{}
	sharingKey     struct{}
	routeKey       struct{}
	startBeforeKey struct{}
	witnessKey     struct{}
)

// CountingCalls returns a context that adds one to the counter for each call that is made with it. A shared
// read serves many objects, and is not counted. The counter has no lock, so those calls must not overlap.
func CountingCalls(ctx context.Context, counter *int) context.Context {
	return context.WithValue(ctx, counterKey{}, counter)
}

func countCall(ctx context.Context) {
	if counter, ok := ctx.Value(counterKey{}).(*int); ok && ctx.Value(sharingKey{}) == nil {
		*counter++
	}
}

// IsRefresh reports whether a request only renews a shared list, which goes on being served if the answer is a 304.
func IsRefresh(request *http.Request) bool { return request.Context().Value(sharingKey{}) == true }

// StartBefore returns a context whose calls are not sent from that time on.
// Unlike a deadline, it lets a call that has started finish. A zero time sets no limit.
func StartBefore(ctx context.Context, limit time.Time) context.Context {
	return context.WithValue(ctx, startBeforeKey{}, limit)
}

// A Write is a call that has been sent in order to change something.
type Write struct {
	// Call is the method and the path.
	Call, RequestID string
	// IsRemoval is true for a DELETE.
	IsRemoval bool
	// Status is zero if no complete reply came.
	Status int
	// IsGarbled is true if the reply is not JSON, and so may be a proxy's.
	IsGarbled bool
}

// Witnessing returns a context that tells of each write as soon as it has ended. One that was held back, and never sent, is no write.
func Witnessing(ctx context.Context, witness func(Write)) context.Context {
	return context.WithValue(ctx, witnessKey{}, witness)
}

func tellWitness(request *http.Request, status int, reply []byte) {
	if witness, ok := request.Context().Value(witnessKey{}).(func(Write)); ok && request.Method != http.MethodGet {
		witness(Write{
			Call: request.Method + " " + request.URL.RequestURI(), RequestID: request.Header.Get(requestIDHeader),
			IsRemoval: request.Method == http.MethodDelete, Status: status, IsGarbled: len(bytes.TrimSpace(reply)) > 0 && !json.Valid(reply),
		})
	}
}
