package beggar

import "math/bits"

// A spread is a deal being made: a row of places for the first player's cards,
// then for the dealer's. Each hand is followed by a spare place that ends its
// closing run. Places hold number cards unless marked, so a shuffle has only the
// court cards to put down.
type spread struct {
	ends   [64]run // at each marked place, the run that ends there, less its number cards
	marked uint64  // a bit for each place that ends a run
	first  uint64  // a bit for each of the first player's places
}

func newSpread(first, dealer int) spread {
	return spread{marked: 1<<first | 1<<(first+1+dealer), first: 1<<first - 1}
}

func (s *spread) put(place int, card Card) {
	s.ends[place&63] = courtRun(card)
	s.marked |= card.courts() << (place & 63)
}

// putAll is put for a row of cards. It gathers their marks in a register, where
// one does not have to wait for the last to be stored.
func (s *spread) putAll(from int, cards []Card) {
	var marked uint64
	for i := len(cards) - 1; i >= 0; i-- {
		s.ends[(from+i)&63] = courtRun(cards[i])
		marked = marked<<1 + cards[i].courts()
	}
	s.marked |= marked << from
}

// gather reads the spread into a deal. Returning one instead would stall the
// processor, which would have to copy it while its bytes are still on their way.
func (s *spread) gather(deal *Deal) {
	*deal = Deal{firstCourts: uint8(bits.OnesCount64(s.marked & s.first))}
	runs, next := 0, 0
	for marked := s.marked; marked != 0; marked &= marked - 1 {
		place := bits.TrailingZeros64(marked)
		deal.runs[runs] = s.ends[place] + run(place-next)*oneNumber
		runs, next = runs+1, place+1
	}
	deal.dealerCourts, deal.size = uint8(runs-2)-deal.firstCourts, uint8(next-2)
}
