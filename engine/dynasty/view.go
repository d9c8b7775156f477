package dynasty

import (
	"slices"
	"strings"
	"time"
)

// Version counts the events in the log, so it only rises.
func (s *Session) Version() int { return s.version }

// Started reports whether the session has left its lobby.
func (s *Session) Started() bool { return s.started }

// Closed reports whether the session is over.
func (s *Session) Closed() bool { return s.closing.Kind != 0 }

// Closing returns the End or Expire event of a closed session.
func (s *Session) Closing() Event { return s.closing }

// Began returns when play started, or else when the lobby opened.
func (s *Session) Began() time.Time { return s.began }

// Table returns the table of a started session, for reading only.
func (s *Session) Table() *Table { return &s.table }

// Records returns the longest runs so far, for reading only.
func (s *Session) Records() *Records { return &s.records }

// PointCount returns how many points stand.
func (s *Session) PointCount() int { return s.points }

// LastPoint returns the latest standing point, or the zero Point.
func (s *Session) LastPoint() Point { return s.last }

// SeatsBefore returns the teams as they stood before the latest point or move.
func (s *Session) SeatsBefore() [2]Team { return s.before }

// Latest returns the newest event.
func (s *Session) Latest() Step { return s.recent[0] }

// Since returns the events after an earlier version, oldest first. Only the newest few are kept.
func (s *Session) Since(version int) []Step {
	steps := slices.Clone(s.recent[:min(max(s.version-version, 0), s.version, len(s.recent))])
	slices.Reverse(steps)
	return steps
}

// CanUndo reports whether any action stands.
func (s *Session) CanUndo() bool { return len(s.standing) > 0 }

// Roster returns who is in the lobby or, after it, the order at the start.
func (s *Session) Roster() []Player { return s.roster }

// Present returns who is in the session now.
func (s *Session) Present() []Player {
	if !s.started {
		return s.roster
	}
	return s.table.Present()
}

// Attendees returns everyone who was ever present, in order of arrival.
func (s *Session) Attendees() []Player {
	all := slices.Clone(s.roster)
	for _, action := range s.standing {
		for _, p := range action.Players {
			if !slices.Contains(all, p) {
				all = append(all, p)
			}
		}
	}
	return all
}

// Points returns the unbroken score.
func (s *Session) Points() Points {
	var all strings.Builder
	for _, action := range s.standing {
		all.WriteString(string(action.Points))
	}
	return Points(all.String())
}

// Scoresheet returns the order that the first point was played in. It reports
// whether that order and Points alone give the session's line-ups and longest
// runs. Short of MovedBetweenPoints, all that can differ is the order of the
// first run's two names, as a roster cannot say that a defender came first.
func (s *Session) Scoresheet() (roster []Player, replays bool) {
	first := slices.IndexFunc(s.standing, isScore)
	if first < 0 {
		return s.Present(), true
	}
	opening := Session{started: true, roster: s.roster, standing: s.standing[:first]}
	if opening.rebuild() != nil {
		return s.roster, false
	}
	roster = opening.table.Present()
	if s.MovedBetweenPoints() {
		return roster, false
	}
	replayed := Judge(len(roster), s.Points()).Pairs[0]
	return roster, roster[replayed[0]-1] == s.records.For(replayed).Pairs[0][0]
}

// MovedBetweenPoints reports whether anyone came, went or moved after the first point and before the last.
func (s *Session) MovedBetweenPoints() bool {
	for i := slices.IndexFunc(s.standing, isScore) + 1; i > 0 && i < len(s.standing); i++ {
		if !isScore(s.standing[i]) {
			return slices.ContainsFunc(s.standing[i:], isScore)
		}
	}
	return false
}

func isScore(action Event) bool { return action.Kind == Score }

// Expiry returns the event that closes the session if, by now, nothing has
// happened in it for the idle time.
func (s *Session) Expiry(now time.Time, idle time.Duration) (Event, bool) {
	if s.Closed() || now.Sub(s.Latest().At) < idle {
		return Event{}, false
	}
	if s.points == 0 {
		return Event{Kind: Expire, At: s.Latest().At}, true
	}
	return Event{Kind: Expire, At: s.last.At}, true
}
