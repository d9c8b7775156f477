package league

import (
	"cmp"
	"slices"
	"time"

	"breakroom/engine/dynasty"
)

// A Measure is what a leaderboard ranks by.
type Measure int

// The measures. Buttons carry the numbers, so new ones go at the end.
const (
	ByRating Measure = iota
	ByDynasty
	ByPair
	ByPoints
	ByOffense
	ByDefense
	ByBroken
	ByImprovement
)

// A Standing is one row of a leaderboard.
type Standing struct {
	Rank        int          // equal results share one
	Who         dynasty.Pair // one player, or two
	Value       int          // the rating, length, count or percentage that is ranked
	Tally       Tally        // the points behind it
	Provisional bool

	merit float64
	name  string
}

// Standings ranks the sessions of a period. It leaves out forgotten players,
// and anyone who has not played since activeSince; a pair stays while one of them does.
func (l *League) Standings(by Measure, period Period, activeSince time.Time) []Standing {
	var rows []Standing
	if by == ByDynasty || by == ByPair {
		for _, meeting := range l.partnerships(period) {
			rows = append(rows, l.pairStanding(by, meeting))
		}
	} else {
		for _, showing := range l.showings(period) {
			rows = append(rows, l.playerStanding(by, showing))
		}
	}
	active := l.activeSince(activeSince)
	listed := func(p dynasty.Player) bool { return active(p) && !l.directory.Person(p).Forgotten() }
	rows = slices.DeleteFunc(rows, func(row Standing) bool {
		return row.merit <= 0 || !slices.ContainsFunc(row.Who.Players(), listed)
	})
	rank(rows)
	return rows
}

// activeSince returns a test for having played at or after a time.
func (l *League) activeSince(since time.Time) func(dynasty.Player) bool {
	if since.IsZero() {
		return func(dynasty.Player) bool { return true }
	}
	recent := l.showings(Period{From: since})
	return func(p dynasty.Player) bool { return recent[p] != nil }
}

// playerStanding gives a merit of zero or less to a player with nothing to rank.
func (l *League) playerStanding(by Measure, s *Showing) Standing {
	row := Standing{Who: dynasty.Pair{s.Player}, Tally: s.All, name: l.directory.Name(s.Player)}
	switch by {
	case ByOffense:
		return row.withShare(s.Offense)
	case ByDefense:
		return row.withShare(s.Defense)
	case ByPoints:
		row.Value, row.merit = int(s.All.Won), float64(s.All.Won+1) // none won is a result too
		return row
	case ByBroken:
		return row.withCount(int(s.Broken))
	case ByImprovement:
		row.Provisional = s.After.Provisional()
		return row.withCount(s.Change())
	}
	const belowAnyRating = -1e9
	row.Value, row.Provisional = s.After.Shown(), s.After.Provisional()
	row.merit = float64(row.Value) - belowAnyRating
	return row
}

func (l *League) pairStanding(by Measure, m *Meeting) Standing {
	pair, first, second := m.Pair, l.directory.Name(m.Pair[0]), l.directory.Name(m.Pair[1])
	if second < first {
		pair, first, second = dynasty.Pair{pair[1], pair[0]}, second, first
	}
	row := Standing{Who: pair, Tally: m.Together, name: first + "\n" + second}
	if by == ByDynasty {
		return row.withCount(int(m.Dynasty))
	}
	return row.withShare(m.Together)
}

func (s Standing) withCount(n int) Standing {
	s.Value, s.merit = n, float64(n)
	return s
}

func (s Standing) withShare(tally Tally) Standing {
	s.Tally, s.Value = tally, tally.Percent()
	if tally.Played > 0 {
		s.merit = tally.Strength()
	}
	return s
}

// rank sorts by result and then by name. Player numbers play no part, since an import changes them.
func rank(rows []Standing) {
	byResult := func(a, b Standing) int {
		switch {
		case a.Provisional == b.Provisional:
			return cmp.Compare(b.merit, a.merit)
		case a.Provisional:
			return 1
		}
		return -1
	}
	slices.SortFunc(rows, func(a, b Standing) int { return cmp.Or(byResult(a, b), cmp.Compare(a.name, b.name)) })
	for i := range rows {
		rows[i].Rank = i + 1
		if i > 0 && byResult(rows[i-1], rows[i]) == 0 {
			rows[i].Rank = rows[i-1].Rank
		}
	}
}
