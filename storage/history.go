package storage

import (
	"bytes"
	"slices"

	"breakroom/engine/league"
)

// League returns the league with the live sessions laid over it.
func (s *Server) League() (*league.League, error) {
	if err := s.load(); err != nil {
		return nil, err
	}
	s.history.Lock()
	defer s.history.Unlock()
	all, _, err := s.leagueWithLive()
	return all, err
}

// EndedLeague returns the league of the ended sessions alone.
func (s *Server) EndedLeague() (*league.League, error) {
	if err := s.load(); err != nil {
		return nil, err
	}
	s.history.Lock()
	defer s.history.Unlock()
	return s.endedLeague()
}

func (s *Server) endedLeague() (*league.League, error) {
	if ended := s.league.Load(); ended != nil {
		return ended, nil
	}
	return s.replayFrom(league.New(s.directory), league.Entry{})
}

func (s *Server) leagueWithLive() (*league.League, []*Log, error) {
	ended, err := s.endedLeague()
	if err != nil {
		return nil, nil, err
	}
	var live []*Log
	err = s.store.view(func(t tx) error {
		return (&logReader{server: s.id}).eachOpen(t, func(log *Log) error {
			live = append(live, log)
			return nil
		})
	})
	if err != nil || len(live) == 0 {
		return ended, nil, err
	}
	slices.SortFunc(live, func(a, b *Log) int { return a.Entry().Compare(b.Entry()) })
	builder := ended.Extend()
	for _, log := range live {
		builder.Add(log.Entry(), log.Session)
	}
	return builder.League(), live, nil
}

// smallLeague is how many bytes of logs, about a thousand points, load in less time than a commit takes.
const smallLeague = 12 << 10

// leagueAtHand returns the ended league if that takes no time to speak of.
// Otherwise it starts loading it, and returns nil.
func (s *Server) leagueAtHand() *league.League {
	if ended := s.league.Load(); ended != nil {
		return ended
	}
	size := 0
	err := s.store.view(func(t tx) error {
		return t.scan(endedBucket, serverKey(s.id), func(key, value []byte) error {
			packed, err := t.get(sessionsBucket, sessionKey(s.id, decodeEntry(key, value).ID))
			if size += len(packed); size > smallLeague {
				return errEnough
			}
			return err
		})
	})
	// A board does without its odds; whoever asks for the league itself gets the error.
	if err == nil && size <= smallLeague {
		ended, _ := s.EndedLeague()
		return ended
	}
	if s.warming.CompareAndSwap(false, true) {
		go func() {
			defer s.warming.Store(false)
			_, _ = s.EndedLeague()
		}()
	}
	return nil
}

// changeHistory runs a change to the ended sessions, which returns the earliest
// entry that it touches, and brings the league up to date from there.
func (s *Server) changeHistory(change func() (league.Entry, error)) error {
	s.history.Lock()
	defer s.history.Unlock()
	from, err := change()
	if ended := s.league.Load(); ended != nil && err == nil {
		if _, err := s.replayFrom(ended, from); err != nil {
			s.league.Store(nil) // the change stands; the next reader starts afresh, and meets the error
		}
	}
	return err
}

func (s *Server) replayFrom(base *league.League, from league.Entry) (*league.League, error) {
	builder := base.Rewind(from)
	err := s.eachEnded(from, &logReader{server: s.id}, func(log *Log) error {
		builder.Add(log.Entry(), log.Session)
		return nil
	})
	if err != nil {
		return nil, err
	}
	s.league.Store(builder.League())
	return builder.League(), nil
}

// eachEnded visits the ended sessions in order. It reads a few in each
// transaction, since a long one keeps freed pages from being used again. The
// caller holds the history lock, so they all see the same history.
func (s *Server) eachEnded(from league.Entry, reader *logReader, visit func(*Log) error) error {
	const sessionsInView = 100
	published := s.record.Load().Imports
	for next := endedKey(s.id, from); next != nil; {
		start, seen := next, 0
		next = nil
		err := s.store.view(func(t tx) error {
			return t.scanFrom(endedBucket, serverKey(s.id), start, func(key, value []byte) error {
				if seen++; seen > sessionsInView {
					next = bytes.Clone(key)
					return errEnough
				}
				if decodeHeader(value).batch > published {
					return nil
				}
				log, err := reader.read(t, decodeEntry(key, value).ID)
				if err != nil {
					return err
				}
				return visit(log)
			})
		})
		if err != nil {
			return err
		}
	}
	return nil
}
