package dynasty

import (
	"testing"
	"unicode/utf8"
)

func checkEntries(t *testing.T, roster []Entry, err error) {
	if err != nil {
		if !wordedForUsers(err) {
			t.Fatalf("%v is not for users", err)
		}
		return
	}
	if len(roster) == 0 || len(roster) > MaxPlayers {
		t.Fatalf("%d players", len(roster))
	}
	for _, entry := range roster {
		if (entry.User == 0) == (entry.Name == "") || entry.Name != CleanName(entry.Name) || utf8.RuneCountInString(entry.Name) > MaxNameLength {
			t.Fatalf("%#v is neither a mention nor a clean name", entry)
		}
	}
}

func FuzzParseRoster(f *testing.F) {
	for typed := range rostersAsTyped {
		f.Add(typed)
	}
	f.Add(`["Mary Ann", 'Bo' & 1. Al (guest) and “Di”].`)
	f.Fuzz(func(t *testing.T, typed string) {
		roster, err := ParseRoster(typed)
		checkEntries(t, roster, err)
		entry, err := ParseEntry(typed)
		checkEntries(t, []Entry{entry}, err)
	})
}

func FuzzParsePoints(f *testing.F) {
	for _, typed := range pointsAsTyped {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		points, err := ParsePoints(typed)
		if again, _ := ParsePoints(string(points)); again != points || !points.valid() || (points == "") != wordedForUsers(err) {
			t.Fatalf("got %q, %v", points, err)
		}
	})
}

func FuzzParseScoresheet(f *testing.F) {
	for _, typed := range sheetsAsTyped {
		f.Add(typed)
	}
	f.Add("2\n\" Al\", \"Bo \"\nW")
	f.Fuzz(func(t *testing.T, typed string) {
		sheet, err := ParseScoresheet(typed)
		checkEntries(t, sheet.Roster, err)
		if err == nil && len(Judge(len(sheet.Roster), sheet.Points).Pairs) == 0 {
			t.Fatalf("%v has no longest run", sheet)
		}
	})
}

func FuzzFormatRoster(f *testing.F) {
	f.Add("Mary Ann", ":", "mary ann")
	f.Add("[1. a", "b and 'c", "d' vs e].")
	f.Fuzz(func(t *testing.T, a, b, c string) {
		if err := checkRoundTrip([]string{a, b, c}); err != nil {
			t.Fatal(err)
		}
	})
}
