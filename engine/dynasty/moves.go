package dynasty

import (
	"errors"
	"slices"
)

// MaxPlayers is the most people in a session or a roster.
const MaxPlayers = 50

// The moves that a table refuses.
var (
	ErrPresent       = errors.New("the player is in the session already")
	ErrAbsent        = errors.New("the player is not in the session")
	ErrFull          = errors.New("the session is full")
	ErrNobodyWaiting = errors.New("nobody is waiting")
	ErrLastInLine    = errors.New("the player is last in line already")
	ErrSamePlayer    = errors.New("a swap takes two different players")
)

// Join adds people to the back of the line, all of them or none.
func (t *Table) Join(players ...Player) error {
	if err := checkRoom(t.Present(), players); err != nil {
		return err
	}
	t.line = append(t.line, players...)
	t.fillSeats()
	return nil
}

func checkRoom(present, newcomers []Player) error {
	if len(present)+len(newcomers) > MaxPlayers {
		return ErrFull
	}
	for i, p := range newcomers {
		if slices.Contains(present, p) || slices.Contains(newcomers[:i], p) {
			return ErrPresent
		}
	}
	return nil
}

// Leave takes someone out of the session.
func (t *Table) Leave(p Player) error {
	place := t.placeOf(p)
	side, seated := t.sideOf(p)
	switch {
	case place == nil:
		return ErrAbsent
	case !seated:
		t.line = slices.DeleteFunc(t.line, func(waiting Player) bool { return waiting == p })
	case len(t.line) > 0:
		*place, t.line = t.line[0], t.line[1:]
	case t.Doubles():
		own, other := t.teams[side], t.teams[side.Other()]
		partner := own.Offense
		if partner == p {
			partner = own.Defense
		}
		t.teams[side], t.teams[side.Other()] = Team{Offense: partner}, Team{Offense: other.Offense}
		t.line = append(t.line, other.Defense)
	default:
		*place = Nobody
	}
	t.noteArrivals()
	return nil
}

// Skip sends someone to the back of the line.
func (t *Table) Skip(p Player) error {
	switch {
	case t.placeOf(p) == nil:
		return ErrAbsent
	case len(t.line) == 0:
		return ErrNobodyWaiting
	case t.line[len(t.line)-1] == p:
		return ErrLastInLine
	}
	err := t.Leave(p)
	t.line = append(t.line, p)
	return err
}

// Swap has two people trade places, in seats or in line.
func (t *Table) Swap(a, b Player) error {
	first, second := t.placeOf(a), t.placeOf(b)
	switch {
	case first == nil || second == nil:
		return ErrAbsent
	case a == b:
		return ErrSamePlayer
	}
	*first, *second = b, a
	t.noteArrivals()
	return nil
}

func (t *Table) sideOf(p Player) (side Side, seated bool) {
	if t.teams[White].Has(p) {
		return White, true
	}
	return Black, t.teams[Black].Has(p)
}

// seats lists the seats in the order that arrivals take them.
func (t *Table) seats() []*Player {
	white, black := &t.teams[White], &t.teams[Black]
	return []*Player{&white.Offense, &black.Offense, &white.Defense, &black.Defense}
}

func (t *Table) placeOf(p Player) *Player {
	for _, seat := range t.seats() {
		if *seat == p {
			return seat
		}
	}
	if i := slices.Index(t.line, p); i >= 0 {
		return &t.line[i]
	}
	return nil
}

func (t *Table) fillSeats() {
	seats := t.seats()
	if len(t.Present()) < len(seats) {
		seats = seats[:2]
	}
	for _, seat := range seats {
		if *seat == Nobody && len(t.line) > 0 {
			*seat, t.line = t.line[0], t.line[1:]
		}
	}
	t.noteArrivals()
}

// noteArrivals follows any change of seats other than a point: whoever stayed
// on a side is its earlier arrival, and a run goes on only if its side is
// still exactly the players who began it.
func (t *Table) noteArrivals() {
	for side, team := range t.teams {
		order := make([]Player, 0, 2)
		for _, p := range [...]Player{t.arrivals[side][0], t.arrivals[side][1], team.Offense, team.Defense} {
			if p != Nobody && team.Has(p) && !slices.Contains(order, p) {
				order = append(order, p)
			}
		}
		t.arrivals[side] = Pair{}
		copy(t.arrivals[side][:], order)
	}
	if t.arrivals[t.run.Side] != t.run.Pair {
		t.run = Run{}
	}
}
