package harness

import (
	"context"
	"encoding/json"
)

// T is what testing.T and rapid.T share.
type T interface {
	Helper()
	Cleanup(func())
	Context() context.Context
	Failed() bool
	Log(values ...any)
	Logf(format string, values ...any)
	Error(values ...any)
	Errorf(format string, values ...any)
	Fatal(values ...any)
	Fatalf(format string, values ...any)
}

// Must fails the test on an error.
func Must(t T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// JSON encodes a value. It panics on one that has no encoding, which is a mistake in the test.
func JSON(value any) string {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(encoded)
}
