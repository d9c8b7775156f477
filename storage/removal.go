package storage

import (
	"errors"
	"math"
	"slices"
	"time"

	"breakroom/engine/ids"
	"breakroom/engine/league"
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
	stored := false
	err = s.view(func(t tx) error {
		stored = slices.ContainsFunc(serverBuckets(), func(in bucket) bool { return t.hasAny(in, serverKey(id)) })
		return nil
	})
	if err != nil || !stored {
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
	if err := s.load(); err != nil {
		return err
	}
	s.recording.Lock() // so that an invitation at this very moment comes either before or after
	defer s.recording.Unlock()
	if removed := s.record.Load().RemovedAt; removed.IsZero() || now.Sub(removed) < RemovalGrace {
		return nil
	}
	err := s.store.update(func(t tx) error {
		for _, in := range serverBuckets() {
			if _, err := t.removeWhile(in, serverKey(s.id), math.MaxInt, always); err != nil {
				return err
			}
		}
		return t.askForScrub(now)
	})
	if err != nil {
		return err
	}
	s.record.Store(&record{Settings: league.DefaultSettings()})
	s.store.mu.Lock()
	defer s.store.mu.Unlock()
	delete(s.store.servers, s.id)
	return nil
}
