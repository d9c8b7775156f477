package beggar

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
)

// An Estimate is the first player's prospects.
type Estimate struct {
	FirstWins float64 // the chance, from 0 to 1
	Margin    float64 // half the width of its 95% interval, on the same scale; 0 when it is exact
	MeanCards float64 // over the games that end
	Games     int     // games played
	Endless   int     // those that never end, which nobody wins
}

// Odds estimates the first player's chance from what is known of the hands, top card first.
func Odds(ctx context.Context, first, dealer []Card, seed uint64) (Estimate, error) {
	random := rand.New(rand.NewPCG(seed, 0))
	e := Estimate{Games: 20000}
	if known := slices.Concat(first, dealer); len(known) == PackSize && !slices.Contains(known, Unknown) {
		e.Games = 1
	}
	for range e.Games {
		deal, err := complete(first, dealer, random)
		if err != nil {
			return Estimate{}, err
		}
		result := Play(deal)
		if result.Endless {
			e.Endless++
			continue
		}
		if result.Winner == First {
			e.FirstWins++
		}
		e.MeanCards += float64(result.Cards)
	}
	e.FirstWins /= float64(e.Games)
	e.MeanCards /= float64(max(1, e.Games-e.Endless))
	e.Margin = 1.96 * math.Sqrt(e.FirstWins*(1-e.FirstWins)/float64(e.Games))
	return e, ctx.Err()
}

func complete(first, dealer []Card, random *rand.Rand) (Deal, error) {
	if most := max(len(first), len(dealer)); most > HandSize {
		return Deal{}, fmt.Errorf("a hand has %d cards, and only %d are dealt to each player", most, HandSize)
	}
	rest, err := restOfPack(first, dealer)
	if err != nil {
		return Deal{}, err
	}
	var loose []Card
	for card, n := range rest {
		loose = append(loose, slices.Repeat([]Card{Card(card)}, n)...)
	}
	random.Shuffle(len(loose), func(i, j int) { loose[i], loose[j] = loose[j], loose[i] })
	cards := slices.Repeat([]Card{Unknown}, PackSize)
	copy(cards, first)
	copy(cards[HandSize:], dealer)
	for i, card := range cards {
		if card >= Unknown {
			cards[i], loose = loose[0], loose[1:]
		}
	}
	return NewDeal(cards[:HandSize], cards[HandSize:])
}
