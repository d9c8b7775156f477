package storage

import (
	"errors"
	"fmt"
	"slices"

	"breakroom/engine/dynasty"
	"breakroom/engine/league"
)

// apply adds an event to a session in memory, exactly as the disk will give it
// back. A log that named a stranger would make the whole file count as damaged.
func (s *Server) apply(log *Log, event dynasty.Event) error {
	for p := range dynasty.Named([]dynasty.Event{event}) {
		if s.directory.Person(p).Key == 0 {
			return fmt.Errorf("%w: player %d is not enrolled", dynasty.ErrMalformed, p)
		}
	}
	event.At, event.Players = toTime(fromTime(event.At)), slices.Clone(event.Players)
	return log.Apply(event)
}

// Open begins a session with its first event. The request's ID becomes the session's.
func (d *Desk) Open(cause Cause, event dynasty.Event) error {
	if d.live != nil {
		return dynasty.ErrOpen
	} else if cause.Request == 0 {
		return errors.New("only a request can open a session")
	}
	log := &Log{ID: dynasty.SessionID(cause.Request), Channel: d.channel, Session: &dynasty.Session{}}
	if err := d.server.apply(log, event); err != nil {
		return err
	}
	server := d.server.id
	d.live, d.forecast = log, league.Forecast{}
	return d.commit(cause, func(t tx) error {
		if t.has(sessionsBucket, sessionKey(server, log.ID)) {
			return ErrRepeated
		}
		packed := appendEvent(header{channel: d.channel}.encode(), event)
		return errors.Join(t.put(sessionsBucket, sessionKey(server, log.ID), packed), t.markOpen(server, log))
	})
}

// Append adds an event to the live session, and returns once it is on disk.
func (d *Desk) Append(cause Cause, event dynasty.Event) error {
	log, server := d.live, d.server.id
	if log == nil {
		return dynasty.ErrClosed
	}
	if err := d.server.apply(log, event); err != nil {
		return err
	}
	if !log.Closed() {
		return d.commit(cause, func(t tx) error { return t.journal(server, log, event) })
	}
	d.live = nil
	return d.server.changeHistory(func() (league.Entry, error) {
		return log.Entry(), d.commit(cause, func(t tx) error {
			return errors.Join(t.pack(server, log, event), t.remove(openBucket, openKey(server, d.channel)))
		})
	})
}

// Decline stores only a request's receipt, so that what was not done now is not done on a second delivery.
func (d *Desk) Decline(cause Cause) error {
	return d.server.store.updateOnce(cause, nothingElse)
}

// Reopen makes one of the channel's closed sessions its live one again.
func (d *Desk) Reopen(cause Cause, id dynasty.SessionID, by dynasty.Player) error {
	if d.live != nil {
		return dynasty.ErrOpen
	}
	server := d.server.id
	event := dynasty.Event{Kind: dynasty.Reopen, At: cause.At, By: by}
	return d.server.changeHistory(func() (league.Entry, error) {
		log, err := d.server.Session(id)
		if err != nil {
			return league.Entry{}, err
		} else if log.Channel != d.channel {
			return league.Entry{}, ErrNoSession
		} else if err := resolver(d.server.directory.Resolve).checkDistinct(log.Attendees()...); err != nil {
			return league.Entry{}, err
		}
		entry := log.Entry()
		if err := d.server.apply(log, event); err != nil {
			return entry, err
		}
		d.live, d.forecast = log, league.Forecast{}
		return entry, d.commit(cause, func(t tx) error {
			return errors.Join(t.journal(server, log, event), t.markOpen(server, log), t.remove(endedBucket, endedKey(server, entry)))
		})
	})
}
