package cloudapi

import "sync"

// keyedLocks runs the calls that have the same key one at a time.
type keyedLocks struct {
	// held has a channel for each key that is locked, which is closed when that ends.
	held sync.Map
}

// acquire takes the key's lock, and returns the function that releases it.
// It needs no deadline, since each holder's call has one.
func (k *keyedLocks) acquire(key string) (release func()) {
	mine := make(chan struct{})
	for other, taken := k.held.LoadOrStore(key, mine); taken; other, taken = k.held.LoadOrStore(key, mine) {
		<-other.(chan struct{})
	}
	return func() {
		k.held.Delete(key)
		close(mine)
	}
}
