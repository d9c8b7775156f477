package beggar

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestADealGivesBackItsHands(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cards := rapid.Permutation(newPack()).Draw(t, "pack")[:rapid.IntRange(2, PackSize).Draw(t, "size")]
		split := rapid.IntRange(1, len(cards)-1).Draw(t, "split")
		deal, err := NewDeal(cards[:split], cards[split:])
		if err != nil {
			t.Fatal(err)
		}
		if first, dealer := deal.Hands(); !slices.Equal(first, cards[:split]) || !slices.Equal(dealer, cards[split:]) {
			t.Fatalf("got %v and %v", first, dealer)
		}
	})
}

func TestDealPackPutsTheLastCardsOnTop(t *testing.T) {
	pack := [PackSize]Card(unspell("JQKAJQKAJQKA" + strings.Repeat("-", numberCards) + "JQKA"))
	const want = "KJ------------------KJKJKJ/AQ------------------AQAQAQ"
	if got := DealPack(&pack); got.String() != want || got != mustDeal(t, want) {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestNewDealNamesWhatIsWrong(t *testing.T) {
	for _, test := range []struct{ first, dealer, want string }{
		{"", "J", "each player needs at least one card"},
		{"J", "", "each player needs at least one card"},
		{"J", "-?", "a deal cannot hold an unknown card"},
		{"QQQ", "QQ", "there are 5 queens, and a pack has only 4"},
		{strings.Repeat("-", 300), "A", "there are 300 number cards, and a pack has only 36"},
	} {
		if _, err := NewDeal(unspell(test.first), unspell(test.dealer)); err == nil || err.Error() != test.want {
			t.Errorf("%s/%s: got %v, want %q", test.first, test.dealer, err, test.want)
		}
	}
}

func TestADealIsStoredAsText(t *testing.T) {
	var deal Deal
	if err := deal.UnmarshalText([]byte(casella)); err != nil {
		t.Fatal(err)
	}
	if text, err := deal.MarshalText(); string(text) != casella || err != nil {
		t.Errorf("got %s, %v", text, err)
	}
	for _, text := range []string{"", "J", "J/", "J/Q/K", "j/q", "J/?", "J/♠", "JJJ/JJ"} {
		if deal.UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q was read as %v", text, deal)
		}
	}
}
