package storage

import (
	"fmt"
	"time"

	"breakroom/engine/dynasty"
	"breakroom/engine/ids"
)

// An OpenSession says where a session is open, and since when nothing has happened in it.
type OpenSession struct {
	Server  ids.Server
	Channel ids.Channel
	Latest  time.Time
}

// OpenSessions lists them all, and replays none.
func (s *Store) OpenSessions() (all []OpenSession, err error) {
	err = s.view(func(t tx) error {
		return t.scan(openBucket, nil, func(key, id []byte) error {
			open := OpenSession{Server: ids.Server(number(key, 0)), Channel: ids.Channel(number(key, 1))}
			latest, err := t.latestEvent(open.Server, dynasty.SessionID(number(id, 0)))
			open.Latest = latest.At
			all = append(all, open)
			return err
		})
	})
	return all, err
}

func (t tx) latestEvent(server ids.Server, id dynasty.SessionID) (dynasty.Event, error) {
	var tail []byte
	err := t.scanBack(journalBucket, sessionKey(server, id), func(_, event []byte) error {
		tail = event
		return errEnough
	})
	if err == nil && tail == nil {
		if tail, err = t.packedLog(server, id); err == nil {
			tail = tail[headerSize:]
		}
	}
	if err != nil {
		return dynasty.Event{}, err
	}
	events, err := unpackEvents(nil, tail)
	if err != nil || len(events) == 0 {
		return dynasty.Event{}, fmt.Errorf("%w: session %d has no last event", ErrDamaged, id)
	}
	return events[len(events)-1], nil
}
