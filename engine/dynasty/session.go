package dynasty

import (
	"errors"
	"fmt"
	"slices"
	"time"
)

// A SessionID is unique across servers, and survives export and import.
type SessionID uint64

// A Session is the state that a log of events leads to. The zero value is an
// empty log.
type Session struct {
	version  int
	started  bool
	closing  Event    // the End or Expire in force, if any
	roster   []Player // the lobby, and then the order at the start
	standing []Event  // the actions since the start that are not undone, with corrections applied
	points   int      // in standing
	amended  int      // how many corrections there have been
	began    time.Time
	recent   [3]Step // newest first

	game // derived from roster and standing
}

// A Step is an event, and for an Undo the action that it took back.
type Step struct {
	Event
	Undone Event
}

// Replay returns the session that a whole log leads to, in linear time however
// many undos it holds.
func Replay(log []Event) (*Session, error) {
	s := &Session{standing: make([]Event, 0, len(log))}
	for i, event := range log {
		if err := s.check(event); err != nil {
			return nil, fmt.Errorf("event %d: %w", i+1, err)
		}
		s.record(event)
	}
	if s.version == 0 {
		return nil, errors.New("the log is empty")
	}
	return s, s.rebuild()
}

// Apply adds one event. If it is refused, nothing changes.
func (s *Session) Apply(event Event) error {
	if err := s.check(event); err != nil {
		return err
	}
	if s.isAction(event) {
		if err := s.perform(event, nil); err != nil {
			return err
		}
	}
	s.record(event)
	if event.Kind == Start || event.Kind == Undo || event.Kind == Correct {
		return s.rebuild()
	}
	return nil
}

func (s *Session) isAction(event Event) bool {
	return s.started && event.Kind >= Score && event.Kind <= Swap
}

// record takes a checked event into everything but the table.
func (s *Session) record(event Event) {
	step := Step{Event: event}
	if s.version == 0 || event.Kind == Start {
		s.began = event.At
	}
	switch {
	case s.isAction(event):
		s.standing = append(s.standing, event)
		s.points += len(event.Points)
	case event.Kind == Start:
		s.started, s.roster = true, event.Players
	case event.Kind == Join:
		s.roster = slices.Concat(s.roster, event.Players)
	case event.Kind == Leave:
		s.roster = slices.DeleteFunc(slices.Clone(s.roster), func(p Player) bool { return p == event.Players[0] })
	case event.Kind == Undo:
		last := len(s.standing) - 1
		step.Undone, s.standing = s.standing[last], s.standing[:last]
		s.points -= len(step.Undone.Points)
	case event.Kind == End, event.Kind == Expire:
		s.closing = event
	case event.Kind == Reopen:
		s.closing = Event{}
	case event.Kind == Correct:
		s.correct(event.Number-1, event.Points)
	}
	s.version++
	copy(s.recent[1:], s.recent[:])
	s.recent[0] = step
}

// correct rewrites the action that logged point i. Later actions stay valid,
// since a point moves people about but never changes who is present.
func (s *Session) correct(i int, replacement Points) {
	s.amended++
	s.points += len(replacement) - 1
	for at := range s.standing {
		action := &s.standing[at]
		if i >= len(action.Points) {
			i -= len(action.Points)
			continue
		}
		if action.Points = action.Points[:i] + replacement + action.Points[i+1:]; action.Points == "" {
			s.standing = slices.Delete(s.standing, at, at+1)
		}
		return
	}
}
