package server

import (
	"context"
	"net/http"
	"runtime"
	"time"

	"golang.org/x/sync/semaphore"
)

const (
	// Parsing a document or a record, or writing a PDF, can take a core and much memory.
	// So few run at once, and one client cannot have all the slots.
	slotsInAll   = 2
	slotsAClient = 1
	// maxWait is how long a request waits for a slot, or for room for its body.
	maxWait = 5 * time.Second

	// bytesAClient bounds one client's large bodies in memory, and its large replies apart.
	bytesAClient = 32 << 20
	largeReply   = 256 << 10
)

// A budget is the memory and the work that one client may have under way.
type budget struct {
	slots, bodies, replies *semaphore.Weighted
	// encoders bounds the replies whose size is not known yet.
	encoders *semaphore.Weighted
}

func newBudget(slots int64) budget {
	return budget{
		slots: semaphore.NewWeighted(slots), bodies: semaphore.NewWeighted(bytesAClient), replies: semaphore.NewWeighted(bytesAClient),
		encoders: semaphore.NewWeighted(int64(min(runtime.GOMAXPROCS(0), 4))),
	}
}

// reserveReply makes room for a reply until release is called. A client that does not
// read its replies thus holds up only itself.
func (b budget) reserveReply(bytes int) (release func(), err error) {
	if bytes < largeReply {
		return func() {}, nil
	}
	weight := int64(min(bytes, bytesAClient))
	if !b.replies.TryAcquire(weight) {
		return nil, refuse(http.StatusTooManyRequests, "that is over the limit of %d MB of unread replies to one address", bytesAClient>>20)
	}
	return func() { b.replies.Release(weight) }, nil
}

// A claim is what one request holds of its client's budget and of the server's slots.
// It is released when the reply begins, so a slow reader keeps no slot.
type claim struct {
	budget
	allSlots *semaphore.Weighted
	hasSlot  bool
	releases []func()
}

type claimKey struct{}

func claimOf(r *http.Request) *claim { return r.Context().Value(claimKey{}).(*claim) }

// wait takes a weight from each of some semaphores, within maxWait in all.
func (c *claim) wait(r *http.Request, weight int64, from ...*semaphore.Weighted) error {
	ctx, cancel := context.WithTimeout(r.Context(), maxWait)
	defer cancel()
	for _, s := range from {
		if s.Acquire(ctx, weight) != nil {
			return refuse(http.StatusTooManyRequests, "the server is busy with other files: try again in a moment")
		}
		c.releases = append(c.releases, func() { s.Release(weight) })
	}
	return nil
}

func (c *claim) release() {
	for _, release := range c.releases {
		release()
	}
	c.releases, c.hasSlot = nil, false
}

// takeSlot waits until a request may do heavy work. Call it after the body is read, so
// that a slow sender keeps no slot.
func takeSlot(r *http.Request) (err error) {
	c := claimOf(r)
	if !c.hasSlot {
		err = c.wait(r, 1, c.slots, c.allSlots)
		c.hasSlot = err == nil
	}
	return err
}

// withSlot waits for a slot, and then does heavy work on what a request has sent. An error
// of that work is the request's fault.
func withSlot[Value any](r *http.Request, work func() (Value, error)) (value Value, err error) {
	if err := takeSlot(r); err != nil {
		return value, err
	}
	if value, err = work(); err != nil {
		return value, badRequest(err)
	}
	return value, nil
}
