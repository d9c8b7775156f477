package beggar

import (
	"errors"
	"strings"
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
	rest, err := restOfPack(first, dealer)
	if err != nil {
		return Deal{}, err
	}
	if known := PackSize - rest.size(); known < len(first)+len(dealer) {
		return Deal{}, errors.New("a deal cannot hold an unknown card")
	}
	return dealHands(first, dealer), nil
}

// dealHands is NewDeal for hands that are known to be sound.
func dealHands(first, dealer []Card) (deal Deal) {
	s := newSpread(len(first), len(dealer))
	s.putAll(0, first)
	s.putAll(len(first)+1, dealer)
	s.gather(&deal)
	return deal
}

// DealPack deals a pack one card at a time, starting with the first player.
// Each card lands on top of the last. The pack must be a whole and valid one.
func DealPack(pack *[PackSize]Card) (deal Deal) {
	const dealerTop = HandSize + 1
	s := newSpread(HandSize, HandSize)
	var marked uint64 // as in putAll
	for i := range HandSize {
		first, dealer, place := pack[2*i], pack[2*i+1], HandSize-1-i
		s.ends[place], s.ends[dealerTop+place] = courtRun(first), courtRun(dealer)
		marked = marked<<1 + first.courts() + dealer.courts()<<dealerTop
	}
	s.marked |= marked
	s.gather(&deal)
	return deal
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
	return Spell(first) + "/" + Spell(dealer)
}

// MarshalText returns the deal in two-hand notation.
func (d Deal) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads exactly what MarshalText writes. Package notation reads what people write.
func (d *Deal) UnmarshalText(text []byte) (err error) {
	first, dealer, _ := strings.Cut(string(text), "/")
	*d, err = NewDeal(unspell(first), unspell(dealer))
	return err
}
