// Package dynasty holds the rules of Foosball Dynasty: the rotation at the
// table, the log of a live session, and the ways people write rosters and scores.
package dynasty

import "slices"

// A Player is a person's number in their server.
type Player uint32

// Nobody stands in an empty seat.
const Nobody Player = 0

// A Side is one end of the table.
type Side uint8

// The sides.
const (
	White Side = iota
	Black
)

// Other returns the opposing side.
func (s Side) Other() Side { return s ^ 1 }

func (s Side) String() string { return [...]string{"White", "Black"}[s] }

// A Team is who stands on one side. In singles, Defense is Nobody.
type Team struct{ Offense, Defense Player }

// Has reports whether p, who must be somebody, is on the team.
func (t Team) Has(p Player) bool { return t.Offense == p || t.Defense == p }

// A Pair is a team in the order that its players came to their side. In
// singles, the second is Nobody.
type Pair [2]Player

// Singles reports whether the pair is one player alone.
func (p Pair) Singles() bool { return p[1] == Nobody }

// Players returns the one or two players.
func (p Pair) Players() []Player {
	if p.Singles() {
		return p[:1]
	}
	return p[:]
}

// A Run is one side's unbroken points. In doubles it is a dynasty.
type Run struct {
	Side   Side
	Pair   Pair
	Length int // zero when nobody is on a run
}

// A Table is the seats, the line and the run in progress. With four or more
// present all four seats are taken; with fewer, only the offense seats are.
type Table struct {
	teams    [2]Team
	arrivals [2]Pair
	line     []Player
	run      Run
}

// NewTable seats distinct players in their order of arrival.
func NewTable(players []Player) *Table {
	t := &Table{line: slices.Clone(players)}
	t.fillSeats()
	return t
}

// Team returns who stands on a side.
func (t *Table) Team(side Side) Team { return t.teams[side] }

// Teams returns both teams, by side.
func (t *Table) Teams() [2]Team { return t.teams }

// Line returns who waits, front first. It is valid until the table changes.
func (t *Table) Line() []Player { return t.line }

// Run returns the run in progress.
func (t *Table) Run() Run { return t.run }

// Playable reports whether each side has a player.
func (t *Table) Playable() bool {
	return t.teams[White].Offense != Nobody && t.teams[Black].Offense != Nobody
}

// Doubles reports whether all four seats are taken.
func (t *Table) Doubles() bool { return t.teams[White].Defense != Nobody }

// Present returns everyone, in an order that NewTable would seat as they stand.
func (t *Table) Present() []Player {
	white, black := t.teams[White], t.teams[Black]
	all := append([]Player{white.Offense, black.Offense, white.Defense, black.Defense}, t.line...)
	return slices.DeleteFunc(all, func(p Player) bool { return p == Nobody })
}

// Score gives a point to one side of a playable table, and rotates.
func (t *Table) Score(side Side) {
	if t.run.Length == 0 || t.run.Side != side {
		t.run = Run{Side: side, Pair: t.arrivals[side]}
	}
	t.run.Length++

	winners, losers := &t.teams[side], &t.teams[side.Other()]
	if !t.Doubles() {
		losers.Offense = t.rotateLine(losers.Offense)
		t.arrivals[side.Other()] = Pair{losers.Offense}
		return
	}
	winners.Offense, winners.Defense = winners.Defense, winners.Offense
	*losers = Team{Offense: t.rotateLine(losers.Defense), Defense: losers.Offense}
	t.arrivals[side.Other()] = Pair{losers.Defense, losers.Offense}
}

// rotateLine sends out to the back of the line and returns its front. With
// nobody waiting, that is the same player.
func (t *Table) rotateLine(out Player) Player {
	if len(t.line) == 0 {
		return out
	}
	in := t.line[0]
	copy(t.line, t.line[1:])
	t.line[len(t.line)-1] = out
	return in
}
