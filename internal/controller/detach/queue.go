package detach

import (
	"sync"

	"sigs.k8s.io/controller-runtime/pkg/controller/priorityqueue"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

// A queue treats an object as being worked on until its detached reconcile has
// ended. So it is never reconciled twice at once, and no event is lost meanwhile.
type queue struct {
	priorityqueue.PriorityQueue[reconcile.Request]

	// mu guards detached, and ended announces each removal from it.
	mu    sync.Mutex
	ended sync.Cond
	// detached has a function for each detached reconcile, which waits for its end and requeues the object.
	detached map[reconcile.Request]func()
}

func newQueue(ordered priorityqueue.PriorityQueue[reconcile.Request]) *queue {
	q := &queue{PriorityQueue: ordered, detached: map[reconcile.Request]func(){}}
	q.ended.L = &q.mu
	return q
}

func (q *queue) hold(request reconcile.Request, finish func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.detached[request] = finish
}

func (q *queue) held(request reconcile.Request) (finish func(), isHeld bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	finish, isHeld = q.detached[request]
	return finish, isHeld
}

func (q *queue) release(request reconcile.Request) {
	q.mu.Lock()
	defer q.mu.Unlock()
	delete(q.detached, request)
	q.ended.Broadcast()
}

// Forget resets an object's backoff. A freed worker asks for that, since it has seen
// no error, but how the reconcile ends is not known yet.
func (q *queue) Forget(request reconcile.Request) {
	if _, isHeld := q.held(request); !isHeld {
		q.PriorityQueue.Forget(request)
	}
}

// Done is a worker's last call about an object.
func (q *queue) Done(request reconcile.Request) {
	finish, isHeld := q.held(request)
	if !isHeld {
		q.PriorityQueue.Done(request)
		return
	}
	go func() {
		finish()
		q.release(request)
		q.PriorityQueue.Done(request)
	}()
}

// GetWithPriority tells no worker of a shutdown while a detached reconcile runs.
// The manager waits only for the workers before it gives up the lease.
func (q *queue) GetWithPriority() (request reconcile.Request, priority int, shutdown bool) {
	if request, priority, shutdown = q.PriorityQueue.GetWithPriority(); shutdown {
		q.mu.Lock()
		defer q.mu.Unlock()
		for len(q.detached) > 0 {
			q.ended.Wait()
		}
	}
	return request, priority, shutdown
}
