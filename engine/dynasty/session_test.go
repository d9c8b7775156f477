package dynasty

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestAtARealTable(t *testing.T) {
	for _, c := range []struct{ name, script, table, dynasties, singles string }{
		{"arrivals take the seats in order", "start abcdef", "ac|bd|ef|", "0", "0"},
		{"a point rotates", "start abcdef; W", "ca|eb|fd|ac1", "1 ac", "0"},
		{"with four the defender comes straight back", "start abcd; W", "ca|db||ac1", "1 ac", "0"},
		{"with four the defender is the later arrival", "start abcd; WBWB", "ac|bd||bd1", "1 ac bd ca bd", "0"},
		{"two play singles", "start ab; WWB", "a|b||b1", "0", "2 a"},
		{"with three the loser waits", "start abc; WWB", "c|b|a|b1", "0", "2 a"},
		{"one waits", "start ab; W; leave a", "|b||", "0", "1 a"},
		{"an empty table fills again", "start ab; leave a; leave b; join c; join d; B", "c|d||d1", "0", "1 d"},
		{"a newcomer goes to the back", "start abcde; W; join f", "ca|eb|df|ac1", "1 ac", "0"},
		{"a fourth ends singles and its run", "start abc; WW; join d", "ac|bd||", "0", "2 a"},
		{"singles runs are kept apart", "start abc; WW; join d; W", "ca|db||ac1", "1 ac", "2 a"},
		{"the line closes up", "start abcdefg; W; leave g", "ca|eb|fd|ac1", "1 ac", "0"},
		{"leaving ends one's dynasty", "start abcdef; WW; leave a", "dc|fe|b|", "2 ac", "0"},
		{"the newcomer inherits none of it", "start abcdef; WW; leave a; W", "cd|bf|e|cd1", "2 ac", "0"},
		{"an opponent's leaving does not end it", "start abcdef; WW; leave e; W", "ca|bf|d|ac3", "3 ac", "0"},
		{"an attacker of exactly four leaves", "start abcd; B; leave d", "c|b|a|", "1 bd", "0"},
		{"a defender of exactly four leaves", "start abcd; B; leave a", "c|d|b|", "1 bd", "0"},
		{"skip from a seat", "start abcdef; W; skip a", "cf|eb|da|", "1 ac", "0"},
		{"skip in line", "start abcdefg; W; skip f", "ca|eb|gdf|ac1", "1 ac", "0"},
		{"skip in singles", "start abc; W; skip c; W", "a|c|b|a2", "0", "2 a"},
		{"partners swap and go on", "start abcde; W; swap a c; W", "ca|de|b|ac2", "2 ac", "0"},
		{"opponents swap and it goes on", "start abcde; W; swap b d", "ca|ed|b|ac1", "1 ac", "0"},
		{"a swap across ends it", "start abcde; W; swap a b", "cb|ea|d|", "1 ac", "0"},
		{"whoever is new arrived later", "start abcde; swap a e; W", "ce|ab|d|ce1", "1 ce", "0"},
		{"swapping back starts anew", "start abcde; W; swap a d; swap a d; W", "ac|de|b|ca1", "1 ac ca", "0"},
		{"points typed at once are one action", "start abcdef; W; WWBW; undo", "ca|eb|fd|ac1", "1 ac", "0"},
		{"undo goes to any depth", "start abcd; WW; leave a; B; join e; swap b e; undo; undo; undo; undo; undo", "ac|bd||", "0", "0"},
		{"undo revives a dynasty", "start abcde; WW; skip a; undo; W", "ca|bd|e|ac3", "3 ac", "0"},
		{"a lobby starts in its final order", "lobby; join abc; leave b; join de; start edca", "ec|da||", "0", "0"},
		{"a reopened session goes on", "start abcd; W; end; reopen; W", "ac|bd||ac2", "2 ac", "0"},
		{"a correction changes a point", "start abcde; WBW; end; correct 2 W", "ca|bd|e|ac3", "3 ac", "0"},
		{"a correction drops a point", "start abcde; W; B; W; end; correct 2; reopen; undo", "ca|eb|d|ac1", "1 ac", "0"},
		{"a correction may put a skipper last already", "start abcdef; W; skip c; end; correct 1 B", "ea|db|fc|bd1", "1 bd", "0"},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := played(t, c.script)
			got := [...]string{drawn(s.Table()), listed(s.Records().Dynasties), listed(s.Records().Singles)}
			if want := [...]string{c.table, c.dynasties, c.singles}; got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		})
	}
}

func TestRefusalsChangeNothing(t *testing.T) {
	for text, want := range map[string]error{
		"start a; W":                          ErrTooFew,
		"start ab; leave b; W":                ErrTooFew,
		"start abcd; join a":                  ErrPresent,
		"start abcd; join ee":                 ErrPresent,
		"start abca":                          ErrPresent,
		"lobby; join a; join a":               ErrPresent,
		"lobby; leave a":                      ErrAbsent,
		"start abcd; leave e":                 ErrAbsent,
		"start abcde; skip f":                 ErrAbsent,
		"start abcd; swap a e":                ErrAbsent,
		"start abcd; swap a a":                ErrSamePlayer,
		"start abcd; skip a":                  ErrNobodyWaiting,
		"start abcde; skip e":                 ErrLastInLine,
		"start abcd; W; undo; undo":           ErrNothingToUndo,
		"lobby; join ab; W":                   ErrNotStarted,
		"start ab; start ab":                  ErrStarted,
		"start ab; end; W":                    ErrClosed,
		"start ab; expire; end":               ErrClosed,
		"start ab; reopen":                    ErrOpen,
		"start ab; W; correct 1 B":            ErrOpen,
		"start ab; W; end; correct 2 B":       ErrNoSuchPoint,
		"start ab; W; end; correct -1 B":      ErrNoSuchPoint,
		"start ab; W; undo; end; correct 1 B": ErrNoSuchPoint,
		"W":                                   ErrMalformed,
		"start ab; lobby":                     ErrMalformed,
		"start ab; WxB":                       ErrMalformed,
		"start ab; swap a":                    ErrMalformed,
	} {
		log, s := script(t, text), &Session{}
		apply(t, s, log[:len(log)-1]...)
		before := stateOf(s)
		if err := s.Apply(log[len(log)-1]); !errors.Is(err, want) || stateOf(s) != before {
			t.Errorf("%s: got %v, want %v; from\n%sto\n%s", text, err, want, before, stateOf(s))
		}
	}
}

func TestSessionLimits(t *testing.T) {
	refuses := func(s *Session, event Event, want error) {
		t.Helper()
		if err := s.Apply(event); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
	oneMore := Event{Kind: Join, Players: []Player{MaxPlayers + 1}}
	s := &Session{}
	refuses(s, Event{Kind: Start, Players: numbered(MaxPlayers + 1)}, ErrFull)
	apply(t, s, Event{Kind: Lobby}, Event{Kind: Join, Players: numbered(MaxPlayers)})
	refuses(s, oneMore, ErrFull)
	apply(t, s, Event{Kind: Start, Players: s.Roster()})
	refuses(s, oneMore, ErrFull)

	apply(t, s, Event{Kind: Score, Points: Points(strings.Repeat("W", MaxPoints))})
	refuses(s, Event{Kind: Score, Points: "W"}, ErrTooManyPoints)
	apply(t, s, Event{Kind: End})
	refuses(s, Event{Kind: Correct, Number: 1, Points: "WW"}, ErrTooManyPoints)

	s = played(t, "start ab; W; end"+strings.Repeat("; correct 1 B", maxCorrections))
	refuses(s, Event{Kind: Correct, Number: 1}, ErrTooManyEvents)

	s = played(t, "start ab")
	for s.Version() < MaxEvents {
		apply(t, s, Event{Kind: Swap, Players: numbered(2)})
	}
	refuses(s, Event{Kind: Score, Points: "W"}, ErrTooManyEvents)
	apply(t, s, Event{Kind: End})
}

func TestExpiry(t *testing.T) {
	const idle = 45 * time.Minute
	for text, minute := range map[string]int{
		"start abcd; W; join e":      1,
		"start abcd; W; B; undo":     1,
		"start abcd; W; end; reopen": 1,
		"lobby; join a; join b":      2,
	} {
		s := played(t, text)
		due := s.Latest().At.Add(idle)
		if _, early := s.Expiry(due.Add(-time.Millisecond), idle); early {
			t.Errorf("%s expires early", text)
		}
		event, expires := s.Expiry(due, idle)
		if want := noon.Add(time.Duration(minute) * time.Minute); !expires || !event.At.Equal(want) {
			t.Fatalf("%s expires at %v, want %v", text, event.At, want)
		}
		apply(t, s, event)
		if _, again := s.Expiry(due.Add(time.Hour), idle); again {
			t.Errorf("%s expires twice", text)
		}
	}
}

func TestScoresheetSaysWhetherItReplays(t *testing.T) {
	for text, want := range map[string]string{
		"start abcde; WB":                  "abcde true",
		"start abcd; join e; WB; leave a":  "abcde true",
		"start abcde; W; join f; undo; B":  "abcde true",
		"start abcde; W; join f; B":        "abcde false",
		"start abcde; swap a c; W":         "cbade false", // a arrived first, and the roster would say c
		"start abcde; swap a c; B":         "cbade true",
		"start abcde; swap a c; WBB":       "cbade true",
		"start abcde; leave c; join f; WW": "abedf true",
	} {
		roster, replays := played(t, text).Scoresheet()
		if got := fmt.Sprint(letters(roster...), " ", replays); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestSinceTellsWhatAnOldBoardMissed(t *testing.T) {
	s := played(t, "start abcd; W; W; B; undo")
	for version, want := range map[int]int{0: 3, 3: 2, 5: 0, 9: 0} {
		if got := len(s.Since(version)); got != want {
			t.Errorf("since %d: %d steps, want %d", version, got, want)
		}
	}
	if missed := s.Since(3); missed[0].Points != "B" || missed[1].Kind != Undo || missed[1].Undone.Points != "B" {
		t.Errorf("got %+v, want a point for Black and its undo", missed)
	}
}

func TestPointsKnowWhoStoodWhere(t *testing.T) {
	var got []string
	played(t, "start abcde; WW; B").EachPoint(func(p *Point) {
		white, black := p.Teams[White], p.Teams[Black]
		got = append(got, fmt.Sprint(letters(white.Offense, white.Defense, black.Offense, black.Defense), " ", p.Scorer(), p.Run.Length, p.Broken.Length))
	})
	if want := "[acbd White 1 0 caeb White 2 0 acde Black 1 2]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}
