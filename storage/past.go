package storage

import (
	"errors"

	"breakroom/engine/dynasty"
	"breakroom/engine/ids"
	"breakroom/engine/league"
)

// LastRoster returns who played last in a channel or, where nobody has of late, in the server.
func (s *Server) LastRoster(channel ids.Channel) (roster []dynasty.Player, err error) {
	rec, err := s.currentRecord()
	if err != nil {
		return nil, err
	}
	const sessionsSearched = 50
	reader, seen := logReader{server: s.id}, 0
	err = s.store.view(func(t tx) error {
		return t.scanBack(endedBucket, serverKey(s.id), func(key, value []byte) error {
			entry := decodeEntry(key, value)
			if seen++; seen > sessionsSearched {
				return errEnough
			}
			if decodeHeader(value).batch > rec.Imports || roster != nil && entry.Channel != channel {
				return nil
			}
			log, err := reader.read(t, entry.ID)
			if err != nil || !log.Started() {
				return err
			}
			if roster = log.Attendees(); entry.Channel == channel {
				return errEnough
			}
			return nil
		})
	})
	return roster, err
}

// Correct adds a Correct event to a closed session, and returns the session as it then stands.
func (s *Server) Correct(cause Cause, id dynasty.SessionID, event dynasty.Event) (log *Log, err error) {
	if event.Kind != dynasty.Correct {
		return nil, dynasty.ErrMalformed
	}
	err = s.changeClosed(cause, id, func(closed *Log) (func(tx) error, error) {
		log = closed
		if err := s.apply(log, event); err != nil {
			return nil, err
		}
		return func(t tx) error { return t.pack(s.id, log, event) }, resolver(s.directory.Resolve).checkSeats(log.Session)
	})
	return log, err
}

// Delete removes a closed session for good.
func (s *Server) Delete(cause Cause, id dynasty.SessionID) error {
	return s.changeClosed(cause, id, func(log *Log) (func(tx) error, error) {
		return func(t tx) error { return errors.Join(t.removeEnded(s.id, log.Entry()), t.askForScrub(cause.At)) }, nil
	})
}

func (s *Server) changeClosed(cause Cause, id dynasty.SessionID, plan func(*Log) (func(tx) error, error)) error {
	if err := s.load(); err != nil {
		return err
	}
	return s.changeHistory(func() (league.Entry, error) {
		if err := s.store.checkFresh(cause); err != nil {
			return league.Entry{}, err
		}
		log, err := s.Session(id)
		if err != nil {
			return league.Entry{}, err
		} else if !log.Closed() {
			return league.Entry{}, dynasty.ErrOpen
		}
		change, err := plan(log)
		if err != nil {
			return league.Entry{}, err
		}
		return log.Entry(), s.store.updateOnce(cause, change)
	})
}
