package notation_test

import (
	"strings"
	"testing"

	"breakroom/engine/beggar"
	"breakroom/engine/beggar/notation"
)

func known(hand []beggar.Card) string {
	return strings.TrimRight(beggar.Spell(hand), "?")
}

func TestReadHands(t *testing.T) {
	for _, c := range []struct{ hand, against, want string }{
		{"J?A-K", "", "J?A-K/"},
		{"j ? a - k", "qq", "J?A-K/QQ"},
		{"HJ, ?, A♠️, 10d, K ♣", "S7 - SQ", "J?A-K/--Q"},
		{"A K 10 7 T Q", "", "AK---Q/"},
		{"??J—K", "", "??J--K/"},
		{"?", "JJJJ", "/JJJJ"},
		{endless, "", endless},
		{swap(endlessFirst, "--", "–"), swap(endlessDealer, "--", "—"), endless},
		{"HA SK", "AH", "the dealer's hand has AH, which is there twice"},
		{"J X", "", `the first player's hand has "X", which is not a card`},
		{"H?", "", `the first player's hand has "H?", which is not a card`},
		{"J, queen", "", `the first player's hand has "queen", which is not a card`},
		{"Jacks", "", `the first player's hand has "Jack"; write J for a jack`},
		{"J", "K ace", `the dealer's hand has "ace", which is not a card`},
		{"J", strings.Repeat("-", 27), "the dealer's hand has 27 cards, and the most is 26"},
		{"J–K", "", "the first player's hand has the dash –, which could be one card or two; write a plain - for each"},
		{"HA ?? SK", "", "the first player's hand has ??, which could be one card or two; write ? for each, with spaces between"},
		{"HA-SK", "", "the first player's hand has a dash joined to HA; put spaces between cards, and around a - that is a number card"},
		{"J..K", "", `the first player's hand has ".", which is not a card`},
		{"J__K", "", `the first player's hand has "_", which is not a card`},
		{"J/Q", "K", `the first player's hand has "/", which is not a card`},
	} {
		first, dealer, err := notation.ReadHands(c.hand, c.against)
		got := known(first) + "/" + known(dealer)
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%q against %q: got %q, want %q", c.hand, c.against, got, c.want)
		}
	}
}

func FuzzReadHands(f *testing.F) {
	f.Add("HJ ? A♠️ 10d", "—K–")
	f.Add(endless, "")
	f.Fuzz(func(t *testing.T, hand, against string) {
		first, dealer, err := notation.ReadHands(hand, against)
		if err != nil {
			return
		}
		if len(first) != beggar.HandSize || len(dealer) != beggar.HandSize {
			t.Fatalf("hands of %d and %d cards", len(first), len(dealer))
		}
		firstAgain, dealerAgain, err := notation.ReadHands(known(first), known(dealer))
		if err != nil || known(firstAgain) != known(first) || known(dealerAgain) != known(dealer) {
			t.Fatalf("%v and %v read back as %v and %v, %v", first, dealer, firstAgain, dealerAgain, err)
		}
	})
}
