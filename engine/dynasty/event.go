package dynasty

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"time"
)

// Kind is what an event does. The numbers and names are stored, so new kinds go at the end.
type Kind uint8

// The kinds of event.
const (
	Lobby   Kind = iota + 1 // opens a session that gathers its players first
	Start                   // seats Players, in their final order
	Score                   // logs Points
	Join                    // adds Players
	Leave                   // removes one player
	Skip                    // sends one player to the back of the line
	Swap                    // has two players trade places
	Undo                    // takes back the latest score, join, leave, skip or swap still standing
	End                     // closes the session
	Expire                  // closes an idle session; dated at its last point
	Reopen                  // takes back the closing
	Correct                 // replaces point Number of a closed session by Points, which may be none
)

func kindNames() []string {
	return []string{"", "lobby", "start", "score", "join", "leave", "skip", "swap", "undo", "end", "expire", "reopen", "correct"}
}

// MarshalText returns the kind's name.
func (k Kind) MarshalText() ([]byte, error) { return []byte(kindNames()[k]), nil }

// UnmarshalText reads a kind's name.
func (k *Kind) UnmarshalText(name []byte) error {
	i := slices.Index(kindNames(), string(name))
	if i <= 0 {
		return fmt.Errorf("unknown kind of event %.20q", name)
	}
	*k = Kind(i)
	return nil
}

// An Event is one entry of a session's log.
type Event struct {
	Kind    Kind      `json:"kind"`
	At      time.Time `json:"at"`
	By      Player    `json:"by,omitempty"` // the scorekeeper; Nobody when the bot acted
	Points  Points    `json:"points,omitempty"`
	Players []Player  `json:"players,omitempty"`
	Number  int       `json:"number,omitempty"` // counted from 1
}

// Named yields each mention of a player in a log, as scorekeeper or otherwise.
func Named(log []Event) iter.Seq[Player] {
	return func(yield func(Player) bool) {
		for i := range log {
			if log[i].By != Nobody && !yield(log[i].By) {
				return
			}
			for _, p := range log[i].Players {
				if !yield(p) {
					return
				}
			}
		}
	}
}

// ErrMalformed is the error for an event whose fields do not fit its kind.
var ErrMalformed = errors.New("malformed event")

func (e Event) wellFormed() bool {
	if !e.Points.valid() || slices.Contains(e.Players, Nobody) || (e.Number != 0) != (e.Kind == Correct) {
		return false
	}
	players, points := len(e.Players), len(e.Points)
	switch e.Kind {
	case Lobby, Undo, End, Expire, Reopen:
		return players == 0 && points == 0
	case Start, Join:
		return players > 0 && points == 0
	case Leave, Skip:
		return players == 1 && points == 0
	case Swap:
		return players == 2 && points == 0
	case Score:
		return players == 0 && points > 0
	case Correct:
		return players == 0
	}
	return false
}
