package league

import (
	"strings"
	"testing"
	"time"

	"breakroom/engine/dynasty"
)

var monday = time.Date(2026, 3, 2, 12, 0, 0, 0, time.UTC)

// An office is a directory and sessions, a day apart, to build leagues from.
type office struct {
	tb        testing.TB
	directory *Directory
	sessions  []*dynasty.Session
}

// newOffice has the guests a to h, numbered 1 to 8.
func newOffice(tb testing.TB) *office {
	o := &office{tb: tb, directory: NewDirectory()}
	for i, letter := range "abcdefgh" {
		o.directory.Put(map[dynasty.Player]Person{dynasty.Player(i + 1): {Key: uint64(i + 1), Identity: Identity{Name: string(letter)}}})
	}
	return o
}

func players(letters string) (numbers []dynasty.Player) {
	for _, letter := range letters {
		numbers = append(numbers, dynasty.Player(letter-'a'+1))
	}
	return numbers
}

func (o *office) apply(session *dynasty.Session, events ...dynasty.Event) {
	for _, event := range events {
		event.At = monday.AddDate(0, 0, len(o.sessions))
		if err := session.Apply(event); err != nil {
			o.tb.Fatal(err)
		}
	}
}

// play ends a session for each game, such as "abcd WWB".
func (o *office) play(games ...string) *office {
	for _, game := range games {
		roster, points, _ := strings.Cut(game, " ")
		session := &dynasty.Session{}
		o.apply(session, dynasty.Event{Kind: dynasty.Start, Players: players(roster)},
			dynasty.Event{Kind: dynasty.Score, Points: dynasty.Points(points)}, dynasty.Event{Kind: dynasty.End})
		o.sessions = append(o.sessions, session)
	}
	return o
}

func (o *office) entry(i int) Entry { return EntryOf(dynasty.SessionID(i+1), 1, o.sessions[i]) }

func (o *office) addFrom(builder *Builder, first int) *League {
	for i := first; i < len(o.sessions); i++ {
		builder.Add(o.entry(i), o.sessions[i])
	}
	return builder.League()
}

func (o *office) league() *League { return o.addFrom(New(o.directory).Extend(), 0) }

func (o *office) names(pair dynasty.Pair) (names string) {
	for _, p := range pair.Players() {
		names += o.directory.Name(p)
	}
	return names
}
