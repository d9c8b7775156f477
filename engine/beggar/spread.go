package beggar

import "math/bits"

// A spread is a deal being made: a row of places for the first player's cards,
// then for the dealer's. Each hand is followed by a spare place that ends its
// closing run. Places hold number cards unless marked, so a shuffle has only the
// court cards to put down.
type spread struct {
	cards  [64]Card
	marked uint64 // a bit for each place that ends a run
	split  int    // the spare place between the hands
}

func newSpread(first, dealer int) spread {
	s := spread{split: first}
	// An ace is the court card that leaves a run's top bits zero.
	s.put(first, Ace)
	s.put(first+1+dealer, Ace)
	return s
}

func (s *spread) put(place int, card Card) {
	isCourt := uint64(card+3) / 4
	s.cards[place&63] = card
	s.marked |= isCourt << (place & 63)
}

// gather reads the spread into a deal. Returning one instead would stall the
// processor, which would have to copy it while its bytes are still on their way.
func (s *spread) gather(deal *Deal) {
	*deal = Deal{}
	runs, next := 0, 0
	for marked := s.marked; marked != 0; marked &= marked - 1 {
		place := bits.TrailingZeros64(marked)
		deal.runs[runs] = newRun(place-next, s.cards[place&63])
		runs, next = runs+1, place+1
	}
	firstCourts := bits.OnesCount64(s.marked & (1<<s.split - 1))
	deal.firstCourts, deal.dealerCourts, deal.size = uint8(firstCourts), uint8(runs-2-firstCourts), uint8(next-2)
}
