package storage

import (
	"errors"
	"slices"

	"breakroom/engine/dynasty"
	"breakroom/engine/league"
)

// The merges that are refused.
var (
	ErrPlayedTogether = errors.New("the two were at the table, or are in a live session, together")
	ErrNotAGuest      = errors.New("the guest has been merged or forgotten")
	ErrNotAMember     = errors.New("a guest can be merged only into a member")
)

// Merge makes a guest's results a member's. The guest's name leads to the member from then on.
func (s *Server) Merge(cause Cause, guest, member dynasty.Player) error {
	if err := errors.Join(s.load(), s.store.checkFresh(cause)); err != nil {
		return err
	}
	s.bulk.Lock()
	defer s.bulk.Unlock()
	return s.changeHistory(func() (league.Entry, error) {
		if err := s.checkStrangers(guest, member); err != nil {
			return league.Entry{}, err
		}
		s.people.Lock()
		defer s.people.Unlock()
		person := s.directory.Person(guest)
		if person.User != 0 || person.MergedInto != dynasty.Nobody || person.Forgotten() {
			return league.Entry{}, ErrNotAGuest
		} else if s.directory.Person(member).User == 0 {
			return league.Entry{}, ErrNotAMember
		}
		person.MergedInto = member
		return league.Entry{}, s.savePeople(cause, people{guest: person}, nothingElse)
	})
}

func (s *Server) checkStrangers(a, b dynasty.Player) error {
	all, live, err := s.leagueWithLive()
	if err != nil {
		return err
	}
	if met := all.Versus(a, b); met.Together.Played+met.Against.Played > 0 {
		return ErrPlayedTogether
	}
	for _, log := range live {
		attends := func(p dynasty.Player) bool {
			// Not only those present, since an undo brings back whoever left.
			return slices.ContainsFunc(log.Attendees(), func(q dynasty.Player) bool { return s.directory.Resolve(q) == p })
		}
		if attends(a) && attends(b) {
			return ErrPlayedTogether
		}
	}
	return nil
}
