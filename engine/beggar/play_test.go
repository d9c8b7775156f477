package beggar

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// checkAgainstReference holds Play and Replay to the reference, and returns its result.
func checkAgainstReference(t rapid.TB, first, dealer []Card) (Deal, Result) {
	t.Helper()
	deal, err := NewDeal(first, dealer)
	if err != nil {
		t.Fatal(err)
	}
	want, wantTricks := playByCard(first, dealer)
	if got := Play(deal); got != want {
		t.Fatalf("Play(%v) = %+v, want %+v", deal, got, want)
	}
	if got, tricks := Replay(deal); got != want || !reflect.DeepEqual(tricks, wantTricks) {
		t.Fatalf("Replay(%v) =\n%+v %v, want\n%+v %v", deal, got, tricks, want, wantTricks)
	}
	return deal, want
}

func TestAnyDealPlaysAsTheReferenceDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cards := rapid.Permutation(newPack()).Draw(t, "pack")[:rapid.IntRange(2, PackSize).Draw(t, "size")]
		split := rapid.IntRange(1, len(cards)-1).Draw(t, "split")
		checkAgainstReference(t, cards[:split], cards[split:])
	})
}

func TestEveryKindOfDealPlaysAsTheReferenceDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	kinds := []struct {
		name         string
		cards        func() []Card
		leastEndless int
	}{
		{"whole packs", func() []Card { return shuffled(newPack(), random) }, 0},
		{"part packs", func() []Card { return shuffled(newPack(), random)[:2+random.IntN(PackSize-1)] }, 0},
		{"mostly court cards, for long tricks", func() []Card { return shuffled(newPack()[numberCards-random.IntN(14):], random) }, 0},
		{"few court cards, for endless deals", func() []Card {
			courts := unspell("JJQJJ")[:2+random.IntN(2)*random.IntN(4)]
			return shuffled(append(make([]Card, 3+random.IntN(8)), courts...), random)
		}, 30},
	}
	for _, kind := range kinds {
		t.Run(kind.name, func(t *testing.T) {
			var deals []Deal
			var want []Result
			for range 1000 {
				cards := kind.cards()
				split := 1 + random.IntN(len(cards)-1)
				deal, result := checkAgainstReference(t, cards[:split], cards[split:])
				deals, want = append(deals, deal), append(want, result)
			}
			got := make([]Result, len(deals))
			if PlayAll(deals, got); !slices.Equal(got, want) {
				t.Error("PlayAll differs from the reference")
			}
			if endless := slices.DeleteFunc(want, func(r Result) bool { return !r.Endless }); len(endless) < kind.leastEndless {
				t.Errorf("only %d endless deals were tried", len(endless))
			}
		})
	}
}

func TestExtremeDealsPlayAsTheReferenceDoes(t *testing.T) {
	const numbers, courts = "------------------------------------", "JQKAJQKAJQKAJQKA"
	for _, pack := range []string{numbers + courts, courts + numbers, courts, numbers, courts[:15] + numbers + "A"} {
		cards := unspell(pack)
		for split := 1; split < len(cards); split++ {
			checkAgainstReference(t, cards[:split], cards[split:])
		}
	}
	// All sixteen court cards in one pile, which is taken.
	checkAgainstReference(t, unspell("JQKAJQKA------"), unspell("JQKAJQKA------"))
	for _, record := range Records() {
		first, dealer := record.Deal.Hands()
		checkAgainstReference(t, first, dealer)
	}
}

func TestTheEndlessDealRepeatsAsPublished(t *testing.T) {
	got := Play(mustDeal(t, casella))
	want := Result{Cards: 474, Tricks: 66, Endless: true, Cycle: struct{ Cards, Tricks int }{440, 62}}
	if got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestPlayAllTakesAnyNumberOfDeals(t *testing.T) {
	deal := mustDeal(t, "-J-K/--Q-")
	for n := range 40 {
		got := make([]Result, n)
		PlayAll(slices.Repeat([]Deal{deal}, n), got)
		if !slices.Equal(got, slices.Repeat([]Result{Play(deal)}, n)) {
			t.Errorf("%d deals: %+v", n, got)
		}
	}
}

func TestJudgeLine(t *testing.T) {
	for want, result := range map[string]Result{
		"1 44":       {Winner: Dealer, Held: 44},
		"2 51":       {Winner: First, Held: 51},
		"2  9":       {Winner: First, Held: 9},
		"1  0":       {Winner: Dealer},
		"never ends": {Endless: true},
	} {
		if got := result.JudgeLine(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func FuzzPlay(f *testing.F) {
	f.Add([]byte{1, 0, 0}, []byte{0, 1, 0})
	f.Add([]byte{1, 2, 3, 4, 1, 2, 3, 4, 0}, []byte{4, 3, 2, 1, 4, 3, 2, 1, 0})
	f.Fuzz(func(t *testing.T, first, dealer []byte) {
		var hands [2][]Card
		for h, hand := range [][]byte{first, dealer} {
			for _, b := range hand {
				hands[h] = append(hands[h], Card(b))
			}
		}
		if _, err := NewDeal(hands[0], hands[1]); err == nil {
			checkAgainstReference(t, hands[0], hands[1])
		}
	})
}
