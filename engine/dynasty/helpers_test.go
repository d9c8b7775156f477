package dynasty

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

var noon = time.Date(2026, 3, 2, 12, 0, 0, 0, time.UTC)

func numbered(n int) []Player {
	players := make([]Player, n)
	for i := range players {
		players[i] = Player(i + 1)
	}
	return players
}

// script reads events such as "start abcde; WWB; swap a e; undo; correct 2 B".
// Each player is a letter, and each event comes a minute after the one before.
func script(tb testing.TB, text string) []Event {
	var log []Event
	for step := range strings.SplitSeq(text, ";") {
		words := strings.Fields(step)
		event := Event{At: noon.Add(time.Duration(len(log)) * time.Minute)}
		switch {
		case event.Kind.UnmarshalText([]byte(words[0])) != nil:
			event.Kind, event.Points = Score, Points(words[0])
		case event.Kind == Correct:
			if _, err := fmt.Sscan(words[1], &event.Number); err != nil {
				tb.Fatal(err)
			}
			event.Points = Points(strings.Join(words[2:], ""))
		default:
			for _, letter := range strings.Join(words[1:], "") {
				event.Players = append(event.Players, Player(letter-'a'+1))
			}
		}
		log = append(log, event)
	}
	return log
}

func apply(tb testing.TB, s *Session, log ...Event) {
	for _, event := range log {
		if err := s.Apply(event); err != nil {
			tb.Fatalf("%+v: %v", event, err)
		}
	}
}

func played(tb testing.TB, text string) *Session {
	s := &Session{}
	apply(tb, s, script(tb, text)...)
	return s
}

func letters(players ...Player) string {
	var text []rune
	for _, p := range players {
		if p != Nobody {
			text = append(text, 'a'+rune(p)-1)
		}
	}
	return string(text)
}

// drawn shows White, Black (offense first), the line and the run, as in "ac|bd|ef|ac2".
func drawn(t *Table) string {
	white, black, run := t.Team(White), t.Team(Black), ""
	if t.Run().Length > 0 {
		run = fmt.Sprint(letters(t.Run().Pair.Players()...), t.Run().Length)
	}
	return strings.Join([]string{letters(white.Offense, white.Defense), letters(black.Offense, black.Defense), letters(t.Line()...), run}, "|")
}

// listed shows a record, as in "2 ac eb".
func listed(l Longest) string {
	text := fmt.Sprint(l.Length)
	for _, pair := range l.Pairs {
		text += " " + letters(pair.Players()...)
	}
	return text
}

// standingOf shows all of a session that an undo has to restore.
func standingOf(s *Session) string {
	return fmt.Sprintln(drawn(s.Table()), s.table.arrivals, *s.Records(), s.Points(), s.PointCount(),
		s.LastPoint(), s.SeatsBefore(), s.Present(), s.Attendees(), s.CanUndo())
}

func stateOf(s *Session) string {
	return fmt.Sprintln(standingOf(s), s.Version(), s.Started(), s.Closing(), s.Began(), s.Roster(), s.Since(0))
}
