package beggar

import (
	"errors"
	"slices"
	"strings"
)

// A Deal is both hands before the first card is laid. Deals that differ only in
// suits or among their number cards are equal.
type Deal struct {
	cards         [PackSize]Card
	first, dealer int
}

// NewDeal makes a deal of two hands, top card first. They may be short or
// uneven, as long as neither is empty and together they fit one pack.
func NewDeal(first, dealer []Card) (Deal, error) {
	if len(first) == 0 || len(dealer) == 0 {
		return Deal{}, errors.New("each player needs at least one card")
	}
	if slices.Max(first) >= Unknown || slices.Max(dealer) >= Unknown {
		return Deal{}, errors.New("a deal cannot hold an unknown card")
	}
	if _, err := restOfPack(first, dealer); err != nil {
		return Deal{}, err
	}
	d := Deal{first: len(first), dealer: len(dealer)}
	copy(d.cards[copy(d.cards[:], first):], dealer)
	return d, nil
}

// DealPack deals a whole, valid pack one card at a time, starting with the
// first player. Each card lands on top of the last.
func DealPack(pack *[PackSize]Card) Deal {
	d := Deal{first: HandSize, dealer: HandSize}
	for i := range HandSize {
		d.cards[HandSize-1-i], d.cards[PackSize-1-i] = pack[2*i], pack[2*i+1]
	}
	return d
}

// Hands returns both hands, top card first.
func (d Deal) Hands() (first, dealer []Card) {
	return d.cards[:d.first:d.first], d.cards[d.first : d.first+d.dealer]
}

// String returns the deal in two-hand notation: FIRST/DEALER, top card first,
// with - for a number card.
func (d Deal) String() string {
	first, dealer := d.Hands()
	return spell(first) + "/" + spell(dealer)
}

func spell(cards []Card) string {
	var b strings.Builder
	for _, card := range cards {
		b.WriteString(card.String())
	}
	return b.String()
}
