package command

import (
	"context"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"breakroom/engine/ids"
)

// A Lane is a queue for one kind of heavy work, so that a chart never waits behind a hunt.
type Lane int

// The lanes.
const (
	SearchLane   Lane = iota // hunts, which use a core for up to half a minute
	ComputeLane              // odds, charts and uploaded text: about a second
	TransferLane             // imports and exports, which take much memory
	lanes
)

const (
	rationBurst    = 10
	rationInterval = 3 * time.Second
	// A full lane of the longest hunts drains well inside the 15 minutes that a reply may take.
	maxJobsInLane = 20
	// Some places stay open to everyone else, however much one person or server asks.
	maxJobsOfPerson = 6
	maxJobsOfServer = 12
)

// A workshop rations heavy work per person, and bounds it overall.
type workshop struct {
	mu      sync.Mutex
	rations map[ids.User]*rate.Limiter
	lanes   [lanes]lane
}

// A job passes its person's turnstile and then its server's before it queues
// for a slot. Each lets one job through at a time, in order of arrival, so
// servers take turns at the slots, and people take turns within a server.
type lane struct {
	slots   *semaphore.Weighted
	jobs    int
	people  turnstiles[ids.User]
	servers turnstiles[ids.Server]
}

type turnstile struct {
	gate *semaphore.Weighted
	jobs int
}

type turnstiles[K comparable] map[K]turnstile

func (t turnstiles[K]) enter(key K) *semaphore.Weighted {
	stile := t[key]
	if stile.jobs == 0 {
		stile.gate = semaphore.NewWeighted(1)
	}
	stile.jobs++
	t[key] = stile
	return stile.gate
}

func (t turnstiles[K]) leave(key K) {
	stile := t[key]
	stile.jobs--
	if t[key] = stile; stile.jobs == 0 {
		delete(t, key)
	}
}

func newWorkshop() *workshop {
	w := &workshop{rations: map[ids.User]*rate.Limiter{}}
	spareCores := int64(max(1, runtime.GOMAXPROCS(0)-1)) // one core is left to the taps
	for i, slots := range [lanes]int64{SearchLane: spareCores, ComputeLane: spareCores, TransferLane: 1} {
		w.lanes[i] = lane{slots: semaphore.NewWeighted(slots), people: turnstiles[ids.User]{}, servers: turnstiles[ids.Server]{}}
	}
	return w
}

// BeginWork spends one of the user's rations and waits for a turn in the lane.
// The caller calls done when the heavy part is over.
func (r *Request) BeginWork(ctx context.Context, kind Lane) (done func(), err error) {
	return r.beginWork(ctx, kind, func() error { return nil })
}

// beginWork runs prepare once the job has a place in the lane, before it waits for its turn.
func (r *Request) beginWork(ctx context.Context, kind Lane, prepare func() error) (done func(), err error) {
	gates, err := r.workshop.admit(r, kind)
	if err != nil {
		return nil, err
	}
	passed := 0
	done = func() {
		for _, gate := range gates[:passed] {
			gate.Release(1)
		}
		r.workshop.dismiss(r, kind)
	}
	if err := prepare(); err != nil {
		done()
		return nil, err
	}
	for _, gate := range gates {
		if err := gate.Acquire(ctx, 1); err != nil {
			done()
			return nil, err
		}
		passed++
	}
	return done, nil
}

// BeginSpareWork is for extras that a reply can do without, such as a recap's
// chart. It spends no ration, and reports false if the lane stays busy for long.
func (r *Router) BeginSpareWork(ctx context.Context) (done func(), ok bool) {
	return r.workshop.beginSpare(ctx)
}

// BeginSpareWork is Router.BeginSpareWork for a handler.
func (r *Request) BeginSpareWork(ctx context.Context) (done func(), ok bool) {
	return r.workshop.beginSpare(ctx)
}

func (w *workshop) beginSpare(ctx context.Context) (done func(), ok bool) {
	ctx, cancel := context.WithTimeout(ctx, 500*time.Millisecond)
	defer cancel()
	slots := w.lanes[ComputeLane].slots
	if slots.Acquire(ctx, 1) != nil {
		return nil, false
	}
	return func() { slots.Release(1) }, true
}

func (w *workshop) admit(req *Request, kind Lane) ([]*semaphore.Weighted, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	l := &w.lanes[kind]
	switch {
	case l.people[req.User.ID].jobs >= maxJobsOfPerson:
		return nil, Refuse("You have %d such jobs waiting, which is the limit. Try again when one is done.", maxJobsOfPerson)
	case l.servers[req.Server].jobs >= maxJobsOfServer:
		return nil, Refuse("This server has %d such jobs waiting, which is the limit. Try again in a minute.", maxJobsOfServer)
	case l.jobs >= maxJobsInLane:
		return nil, Refuse("I have %d such jobs waiting, which is the limit. Try again in a minute.", maxJobsInLane)
	case !w.ration(req.User.ID, req.At).AllowN(req.At, 1):
		return nil, Refuse("That is heavy work, limited to %d at once and then one every %.0f seconds. Try again in a moment.",
			rationBurst, rationInterval.Seconds())
	}
	l.jobs++
	return []*semaphore.Weighted{l.people.enter(req.User.ID), l.servers.enter(req.Server), l.slots}, nil
}

func (w *workshop) dismiss(req *Request, kind Lane) {
	w.mu.Lock()
	defer w.mu.Unlock()
	l := &w.lanes[kind]
	l.jobs--
	l.people.leave(req.User.ID)
	l.servers.leave(req.Server)
}

// ration returns a user's limiter. One that has filled up again is the same as
// a new one, so those are dropped, and memory follows the last half minute's users.
func (w *workshop) ration(user ids.User, now time.Time) *rate.Limiter {
	if limiter, known := w.rations[user]; known {
		return limiter
	}
	for other, limiter := range w.rations {
		if limiter.TokensAt(now) >= rationBurst {
			delete(w.rations, other)
		}
	}
	w.rations[user] = rate.NewLimiter(rate.Every(rationInterval), rationBurst)
	return w.rations[user]
}
