package dynasty

import (
	"errors"
	"slices"
)

// The limits of one session.
const (
	MaxPoints = 10_000
	MaxEvents = 50_000 // an event that closes the session is always taken

	maxCorrections = 500 // each costs a walk through the session whenever it is replayed
)

// The events that a session refuses, beside a table's refusals.
var (
	ErrNotStarted    = errors.New("the session has not started")
	ErrStarted       = errors.New("the session has started already")
	ErrClosed        = errors.New("the session is over")
	ErrOpen          = errors.New("the session is still open")
	ErrTooFew        = errors.New("a point takes two players")
	ErrNothingToUndo = errors.New("there is nothing to undo")
	ErrNoSuchPoint   = errors.New("the session has no such point")
	ErrTooManyPoints = errors.New("the session has reached its limit of points")
	ErrTooManyEvents = errors.New("the session has reached its limit of actions")
)

// check holds an event against everything but the table.
func (s *Session) check(event Event) error {
	closes := event.Kind == End || event.Kind == Expire
	switch {
	case !event.wellFormed(), (s.version == 0) != (event.Kind == Lobby) && event.Kind != Start:
		return ErrMalformed
	case s.Closed() && event.Kind != Reopen && event.Kind != Correct:
		return ErrClosed
	case !s.Closed() && (event.Kind == Reopen || event.Kind == Correct):
		return ErrOpen
	case closes:
		return nil
	case s.version >= MaxEvents, event.Kind == Correct && s.amended >= maxCorrections:
		return ErrTooManyEvents
	case event.Kind == Correct:
		if event.Number < 1 || event.Number > s.points {
			return ErrNoSuchPoint
		}
		return checkPoints(s.points - 1 + len(event.Points))
	case !s.started:
		return s.checkInLobby(event)
	case event.Kind == Start:
		return ErrStarted
	case event.Kind == Undo && len(s.standing) == 0:
		return ErrNothingToUndo
	}
	return checkPoints(s.points + len(event.Points))
}

func checkPoints(total int) error {
	if total > MaxPoints {
		return ErrTooManyPoints
	}
	return nil
}

func (s *Session) checkInLobby(event Event) error {
	switch event.Kind {
	case Lobby, Reopen:
		return nil
	case Start:
		return checkRoom(nil, event.Players)
	case Join:
		return checkRoom(s.roster, event.Players)
	case Leave:
		if !slices.Contains(s.roster, event.Players[0]) {
			return ErrAbsent
		}
		return nil
	}
	return ErrNotStarted
}
