package league

import (
	"cmp"
	"slices"
	"time"

	"breakroom/engine/dynasty"
)

// A Profile is one player's whole career.
type Profile struct {
	Showing
	History []Milestone // one for each session played

	// Each of these is the zero Rivalry when there is nobody to name.
	Partner Rivalry // who they win the greatest share with
	Nemesis Rivalry // who beats them most often, of those who do so more often than not
	Dynasty Rivalry // who they had their longest dynasty with
}

// A Milestone is a shown rating at the end of a session.
type Milestone struct {
	At     time.Time
	Rating int
}

// A Rivalry is a Meeting as one of its two players sees it.
type Rivalry struct {
	Other             dynasty.Player
	Together, Against Tally
	Dynasty           int
}

func (m *Meeting) seenBy(p dynasty.Player) Rivalry {
	if m.Pair[0] == p {
		return Rivalry{m.Pair[1], m.Together, m.Against, int(m.Dynasty)}
	}
	return Rivalry{m.Pair[0], m.Together, m.Against.Reversed(), int(m.Dynasty)}
}

// Versus returns how p has done against other, and with them.
func (l *League) Versus(p, other dynasty.Player) Rivalry {
	pair := pairOf(p, other)
	if meeting := l.meetings(Period{}, func(m *Meeting) bool { return m.Pair == pair })[pair]; meeting != nil {
		return meeting.seenBy(p)
	}
	return Rivalry{Other: other}
}

// Profile returns a resolved player's career. Its History is empty if they never played.
func (l *League) Profile(p dynasty.Player) Profile {
	profile := Profile{Showing: Showing{Player: p}}
	for _, summary := range l.sessions {
		for i := range summary.Showings {
			if showing := &summary.Showings[i]; showing.Player == p {
				profile.add(showing)
				profile.History = append(profile.History, Milestone{summary.Ended, showing.After.Shown()})
			}
		}
	}

	var rivalries []Rivalry
	for _, meeting := range l.meetings(Period{}, func(m *Meeting) bool { return m.Pair[0] == p || m.Pair[1] == p }) {
		rivalries = append(rivalries, meeting.seenBy(p))
	}
	slices.SortFunc(rivalries, func(a, b Rivalry) int {
		return cmp.Compare(l.directory.Name(a.Other), l.directory.Name(b.Other))
	})
	profile.Dynasty = greatest(rivalries, func(r Rivalry) float64 { return float64(r.Dynasty) })
	profile.Nemesis = greatest(rivalries, func(r Rivalry) float64 { return 0.5 - r.Against.Strength() })
	profile.Partner = greatest(rivalries, func(r Rivalry) float64 {
		if r.Together.Played == 0 {
			return 0
		}
		return r.Together.Strength()
	})
	return profile
}

// greatest returns the first rivalry with the greatest merit, if that is above zero.
func greatest(rivalries []Rivalry, merit func(Rivalry) float64) Rivalry {
	best, most := Rivalry{}, 0.0
	for _, rivalry := range rivalries {
		if m := merit(rivalry); m > most {
			best, most = rivalry, m
		}
	}
	return best
}
