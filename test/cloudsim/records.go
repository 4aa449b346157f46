package cloudsim

import (
	"fmt"
	"slices"
)

// first returns the first record that matches, or nil.
func first[T any](records []*T, matches func(*T) bool) *T {
	if i := slices.IndexFunc(records, matches); i >= 0 {
		return records[i]
	}
	return nil
}

func where[T any](records []*T, matches func(*T) bool) []*T {
	var kept []*T
	for _, record := range records {
		if matches(record) {
			kept = append(kept, record)
		}
	}
	return kept
}

func without[T any](records []*T, unwanted *T) []*T {
	return slices.DeleteFunc(records, func(record *T) bool { return record == unwanted })
}

func snapshots[T, S any](records []*T, snapshot func(*T) S) []S {
	var all []S
	for _, record := range records {
		all = append(all, snapshot(record))
	}
	return all
}

// These keep the UUIDs of policies and tokens apart.
const (
	policyUUIDPrefix = "aaaaaaaa"
	tokenUUIDPrefix  = "bbbbbbbb"
)

func serialUUID(prefix string, serial int) string {
	return fmt.Sprintf("%s-0000-4000-8000-%012d", prefix, serial)
}
