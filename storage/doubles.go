package storage

import (
	"errors"
	"maps"
	"slices"

	"breakroom/engine/dynasty"
)

// ErrMergedSince refuses a change that could put one person in two places. A
// merge rules out only two who shared a point, so both may be in an old log.
var ErrMergedSince = errors.New("two of the session's players have been merged since")

// A resolver leads from a number in a log to the person.
type resolver func(dynasty.Player) dynasty.Player

func (resolve resolver) checkDistinct(players ...dynasty.Player) error {
	seen := map[dynasty.Player]bool{}
	for _, p := range players {
		if seen[resolve(p)] && p != dynasty.Nobody {
			return ErrMergedSince
		}
		seen[resolve(p)] = true
	}
	return nil
}

func (resolve resolver) checkSeats(session *dynasty.Session) (err error) {
	if resolve.checkDistinct(session.Attendees()...) == nil {
		return nil
	}
	session.EachPoint(func(point *dynasty.Point) {
		if white, black := point.Teams[dynasty.White], point.Teams[dynasty.Black]; err == nil {
			err = resolve.checkDistinct(white.Offense, white.Defense, black.Offense, black.Defense)
		}
	})
	return err
}

// checkImportedSeats looks at an export's logs as they would be here.
func (s *Server) checkImportedSeats(logs []packedSession, local renumbering, added people) error {
	resolve := resolver(func(p dynasty.Player) dynasty.Player {
		for p = local[p]; added[p].MergedInto != dynasty.Nobody; {
			p = added[p].MergedInto
		}
		return s.directory.Resolve(p)
	})
	if resolve.checkDistinct(slices.Collect(maps.Keys(local))...) == nil {
		return nil
	}
	for session, err := range unpackSessions(logs) {
		if err != nil {
			return err
		}
		replayed, err := dynasty.Replay(session.Events)
		if err == nil {
			err = resolve.checkSeats(replayed)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
