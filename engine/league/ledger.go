package league

import (
	"breakroom/engine/dynasty"
	"breakroom/engine/rating"
)

// A ledger adds up one session, point by point, on top of a league.
type ledger struct {
	showings []Showing
	meetings []Meeting
	places   map[dynasty.Player]int // in showings, by the number in the log and by the resolved one
	met      map[dynasty.Pair]int   // in meetings
}

func newLedger() *ledger {
	return &ledger{places: map[dynasty.Player]int{}, met: map[dynasty.Pair]int{}}
}

// reset empties the ledger and keeps its memory.
func (l *ledger) reset() {
	l.showings, l.meetings = l.showings[:0], l.meetings[:0]
	clear(l.places)
	clear(l.met)
}

func (l *ledger) place(base *League, p dynasty.Player) int {
	if i, known := l.places[p]; known {
		return i
	}
	if person := base.directory.Resolve(p); person != p {
		l.places[p] = l.place(base, person)
		return l.places[p]
	}
	form := base.Form(p)
	l.places[p] = len(l.showings)
	l.showings = append(l.showings, Showing{Player: p, Before: form, After: form})
	return l.places[p]
}

// seat returns the showings of both teams, by side, offense first. In singles
// the second of each is nil. They are valid until the next call.
func (l *ledger) seat(base *League, teams [2]dynasty.Team) (seated [2][2]*Showing, size int) {
	size = 2
	if teams[dynasty.White].Defense == dynasty.Nobody {
		size = 1
	}
	var places [2][2]int
	for side, team := range teams {
		places[side][0] = l.place(base, team.Offense)
		if size == 2 {
			places[side][1] = l.place(base, team.Defense)
		}
	}
	for side := range seated {
		for position := range size {
			seated[side][position] = &l.showings[places[side][position]]
		}
	}
	return seated, size
}

func ratingsOf(team [2]*Showing) (ratings [2]*rating.Rating) {
	for i, showing := range team {
		if showing != nil {
			ratings[i] = &showing.After.Rating
		}
	}
	return ratings
}

func (l *ledger) add(base *League, point *dynasty.Point) {
	seated, size := l.seat(base, point.Teams)
	winners, losers := seated[point.Scorer()], seated[point.Scorer().Other()]
	won, lost := ratingsOf(winners), ratingsOf(losers)
	rating.Update(won[:size], lost[:size])

	for i, winner := range winners[:size] {
		winner.countPoint(true)
		losers[i].countPoint(false)
		for _, loser := range losers[:size] {
			l.meeting(winner, loser).Against.count(winner.Player < loser.Player)
		}
	}
	run := int32(point.Run.Length)
	if size == 1 {
		winners[0].SinglesRun = max(winners[0].SinglesRun, run)
		return
	}
	l.addTeam(losers, false)
	together := l.addTeam(winners, true)
	together.Dynasty = max(together.Dynasty, run)
	if point.Broken.Length > 0 {
		winners[0].Broken++
		winners[1].Broken++
	}
}

func (s *Showing) countPoint(won bool) {
	s.All.count(won)
	s.After.Points++
}

func (l *ledger) addTeam(team [2]*Showing, won bool) *Meeting {
	team[0].Offense.count(won)
	team[1].Defense.count(won)
	meeting := l.meeting(team[0], team[1])
	meeting.Together.count(won)
	return meeting
}

func (l *ledger) meeting(a, b *Showing) *Meeting {
	pair := pairOf(a.Player, b.Player)
	i, known := l.met[pair]
	if !known {
		i = len(l.meetings)
		l.met[pair] = i
		l.meetings = append(l.meetings, Meeting{Pair: pair})
	}
	return &l.meetings[i]
}

func pairOf(a, b dynasty.Player) dynasty.Pair { return dynasty.Pair{min(a, b), max(a, b)} }
