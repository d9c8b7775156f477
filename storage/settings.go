package storage

import (
	"errors"
	"slices"
	"time"

	"breakroom/engine/league"
)

// Settings returns what the server's admins have chosen.
func (s *Server) Settings() (league.Settings, error) {
	rec, err := s.currentRecord()
	if err != nil {
		return league.Settings{}, err
	}
	return rec.Settings, nil
}

// EditSettings changes the settings, unless edit fails or they fail their Check.
// A newly chosen digest channel gets its first digest when the running week is over.
func (s *Server) EditSettings(cause Cause, edit func(*league.Settings) error) (league.Settings, error) {
	var edited league.Settings
	err := s.editRecord(cause, func(rec *record) error {
		hadDigest := rec.Settings.DigestChannel != 0
		rec.Settings.SeasonStarts = slices.Clone(rec.Settings.SeasonStarts)
		if err := edit(&rec.Settings); err != nil {
			return err
		} else if err := rec.Settings.Check(); err != nil {
			return err
		}
		if !hadDigest {
			rec.Digested = max(rec.Digested, mondayOf(rec.Settings.DigestWeek(cause.At)))
		}
		edited = rec.Settings
		return nil
	})
	return edited, err
}

// mondayOf names a week by its date, which a change of time zone leaves as it is.
func mondayOf(week league.Period) string { return week.From.Format(time.DateOnly) }

var errDigested = errors.New("the week has had its digest")

// OnceAWeek calls post if a digest is due. The week is marked as done first, so
// that a crash cannot post it twice, and unmarked again if post fails.
func (s *Server) OnceAWeek(now time.Time, post func(league.Settings, league.Period) error) error {
	rec, err := s.currentRecord()
	if err != nil || rec.Settings.DigestChannel == 0 || !rec.RemovedAt.IsZero() {
		return err
	}
	week := rec.Settings.DigestWeek(now)
	err = s.editRecord(Cause{}, func(rec *record) error {
		if rec.Digested >= mondayOf(week) {
			return errDigested
		}
		rec.Digested = mondayOf(week)
		return nil
	})
	if errors.Is(err, errDigested) {
		return nil
	} else if err != nil {
		return err
	}
	if err := post(rec.Settings, week); err != nil {
		return errors.Join(err, s.editRecord(Cause{}, func(marked *record) error {
			marked.Digested = rec.Digested
			return nil
		}))
	}
	return nil
}
