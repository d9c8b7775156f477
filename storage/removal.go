package storage

import (
	"errors"
	"math"
	"slices"
	"time"

	"breakroom/engine/ids"
)

// RemovalGrace is how long a server's data outlives the bot's removal from it.
const RemovalGrace = 30 * 24 * time.Hour

// SetPresence starts or stops the countdown to deleting a server's data. It
// stores nothing about a server that has no data.
func (s *Store) SetPresence(id ids.Server, present bool, now time.Time) error {
	server := s.Server(id)
	rec, err := server.currentRecord()
	if err != nil || rec.RemovedAt.IsZero() == present {
		return err
	}
	if stored, err := s.Servers(); err != nil || !slices.Contains(stored, id) {
		return err
	}
	return server.editRecord(Cause{}, func(rec *record) error {
		if rec.RemovedAt = now.UTC(); present {
			rec.RemovedAt = time.Time{}
		}
		return nil
	})
}

// SetPresent takes the whole list of servers that the bot is in, which shows
// the removals that happened while it was not running.
func (s *Store) SetPresent(present []ids.Server, now time.Time) error {
	stored, err := s.Servers()
	for _, id := range stored {
		err = errors.Join(err, s.SetPresence(id, slices.Contains(present, id), now))
	}
	return err
}

// DeleteRemoved deletes the data of the servers whose grace is over.
func (s *Store) DeleteRemoved(now time.Time) error {
	stored, err := s.Servers()
	for _, id := range stored {
		err = errors.Join(err, s.Server(id).deleteIfRemoved(now))
	}
	return err
}

// deleteIfRemoved deletes in one commit, so that no crash leaves half a server.
// That is two keys for each session, not one for each point.
func (s *Server) deleteIfRemoved(now time.Time) error {
	rec, err := s.currentRecord()
	if err != nil || rec.RemovedAt.IsZero() || now.Sub(rec.RemovedAt) < RemovalGrace {
		return err
	}
	defer func() {
		s.store.mu.Lock()
		defer s.store.mu.Unlock()
		delete(s.store.servers, s.id)
	}()
	return s.store.update(func(t tx) error {
		for _, in := range serverBuckets() {
			if _, err := t.removeWhile(in, serverKey(s.id), math.MaxInt, always); err != nil {
				return err
			}
		}
		return t.askForScrub(now)
	})
}
