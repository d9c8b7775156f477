package beggar

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func odds(ctx context.Context, known string) (Estimate, error) {
	first, dealer, _ := strings.Cut(known, "/")
	return Odds(ctx, unspell(first), unspell(dealer), 1)
}

func TestOddsAgreeWithPlainShuffles(t *testing.T) {
	got, err := odds(t.Context(), "J?J?J/?A")
	if err != nil || got.Games != oddsGames || got.Margin < 0.0008 || got.Margin > 0.001 {
		t.Fatalf("got %+v, %v", got, err)
	}
	const games = 40_000
	random, rest := rand.New(rand.NewPCG(5, 6)), unspell(strings.Repeat("-", numberCards)+"JQQQQKKKKAAA")
	wins, cards := 0, 0
	for range games {
		shuffled(rest, random)
		first := append([]Card{Jack, rest[0], Jack, rest[1], Jack}, rest[3:24]...)
		result := Play(dealHands(first, append([]Card{rest[2], Ace}, rest[24:]...)))
		if cards += result.Cards; result.Winner == First {
			wins++
		}
	}
	checkShare(t, "the first player wins", wins, games, got.FirstWins)
	if mean := float64(cards) / games; math.Abs(mean-got.MeanCards) > 5 {
		t.Errorf("mean %.1f cards, want about %.1f", got.MeanCards, mean)
	}
}

func TestOddsAreExactWhenNothingIsLeftToChance(t *testing.T) {
	for known, want := range map[string]Estimate{
		"------------KAQ----J------/-JQQK---K----JK--QA-A-JA--": {FirstWins: 1, MeanCards: 4791, Games: 1},
		"????????????KAQ????J/?JQQK???K????JK??QA?A?JA":         {FirstWins: 1, MeanCards: 4791, Games: 1},
		"---AJ--Q---------QAKQJJ-QK/-----A----KJ-K--------?---": {MeanCards: 8344, Games: 1},
		casella: {Games: 1, Endless: 1},
	} {
		if got, err := odds(t.Context(), known); err != nil || got != want {
			t.Errorf("%s: got %+v, %v, want %+v", known, got, err, want)
		}
	}
}

func TestOddsPlayEachOfAFewPossibleDealsOnce(t *testing.T) {
	const known = "---K---Q-KQAJ-----AAJ--J--/----------Q----K"
	possible := map[Deal]bool{}
	for _, deal := range someDeals(t, known, 50) {
		possible[deal] = true
	}
	var want tally
	for deal := range possible {
		want.add([]Result{Play(deal)})
	}
	if want.games != 10*9*8*7 || want.endless == 0 {
		t.Fatalf("the deals to compare with are incomplete: %+v", want)
	}
	got, err := odds(t.Context(), known)
	exact := Estimate{float64(want.firstWins) / float64(want.games), 0, want.meanCards(), int(want.games), int(want.endless)}
	if err != nil || got != exact {
		t.Errorf("got %+v, %v, want %+v", got, err, exact)
	}
}

func TestASampleNeverClaimsCertainty(t *testing.T) {
	margins := []float64{margin(0, oddsGames), margin(oddsGames/2, oddsGames), margin(oddsGames, oddsGames)}
	if slices.Min(margins) <= 0 || math.Abs(margins[1]-0.00098) > 1e-6 {
		t.Errorf("got %v", margins)
	}
}

func TestOddsNameWhatDoesNotFit(t *testing.T) {
	for known, want := range map[string]string{
		"AAA/?AA":                                "there are 5 aces, and a pack has only 4",
		"/" + strings.Repeat("?", 27):            "a hand has 27 cards, and only 26 are dealt to each player",
		strings.Repeat("-", 26) + "/-----------": "there are 37 number cards, and a pack has only 36",
	} {
		if _, err := odds(t.Context(), known); err == nil || err.Error() != want {
			t.Errorf("%s: got %v, want %q", known, err, want)
		}
	}
}

func TestOddsStopWhenTold(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	if _, err := odds(ctx, "J/"); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
