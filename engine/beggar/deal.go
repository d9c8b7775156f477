package beggar

import (
	"errors"
	"slices"
)

// dealRuns is the most runs in a deal: one for each court card, and two closing runs.
const dealRuns = courtCards + 2

// A Deal is both hands before the first card is laid. Deals that differ only in
// suits or among their number cards are equal.
type Deal struct {
	runs                      [dealRuns]run // the first player's, the dealer's, then zeros
	firstCourts, dealerCourts uint8
	size                      uint8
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
	return dealHands(first, dealer), nil
}

// dealHands is NewDeal for hands that are known to be sound.
func dealHands(first, dealer []Card) (deal Deal) {
	s := newSpread(len(first), len(dealer))
	for i, card := range first {
		s.put(i, card)
	}
	for i, card := range dealer {
		s.put(len(first)+1+i, card)
	}
	s.gather(&deal)
	return deal
}

// DealPack deals a pack one card at a time, starting with the first player.
// Each card lands on top of the last. The pack must be a whole and valid one.
func DealPack(pack *[PackSize]Card) Deal {
	var first, dealer [HandSize]Card
	for i := range HandSize {
		first[HandSize-1-i], dealer[HandSize-1-i] = pack[2*i], pack[2*i+1]
	}
	return dealHands(first[:], dealer[:])
}

// Hands returns both hands, top card first.
func (d Deal) Hands() (first, dealer []Card) {
	split := d.firstCourts + 1
	return cardsOf(d.runs[:split]), cardsOf(d.runs[split:][:d.dealerCourts+1])
}

func cardsOf(hand []run) []Card {
	cards := make([]Card, 0, PackSize+1)
	for _, r := range hand {
		cards = append(cards[:len(cards)+numbersOf(r)], courtOf(r)) // Number is the zero Card
	}
	return cards[:len(cards)-1] // the closing run has no court card
}

// String returns the deal in two-hand notation: FIRST/DEALER, top card first,
// with - for a number card.
func (d Deal) String() string {
	first, dealer := d.Hands()
	return spell(first) + "/" + spell(dealer)
}

func spell(cards []Card) string {
	text := make([]byte, len(cards))
	for i, card := range cards {
		text[i] = symbols[card]
	}
	return string(text)
}
