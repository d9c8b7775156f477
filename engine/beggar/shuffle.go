package beggar

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// A shuffler makes whole deals around the cards that are known, if any.
type shuffler struct {
	known spread
	free  []uint8 // the places of the unknown cards
	loose []Card  // the court cards that go somewhere among them
}

// newShuffler takes what is known of each hand, top card first.
func newShuffler(first, dealer []Card) (*shuffler, error) {
	if most := max(len(first), len(dealer)); most > HandSize {
		return nil, fmt.Errorf("a hand has %d cards, and only %d are dealt to each player", most, HandSize)
	}
	rest, err := restOfPack(first, dealer)
	if err != nil {
		return nil, err
	}
	s := &shuffler{known: newSpread(HandSize, HandSize)}
	for h, hand := range [][]Card{first, dealer} {
		for i := range HandSize {
			if place := h*(HandSize+1) + i; i < len(hand) && hand[i] < Unknown {
				s.known.put(place, hand[i])
			} else {
				s.free = append(s.free, uint8(place))
			}
		}
	}
	for court := Jack; court <= Ace; court++ {
		s.loose = append(s.loose, slices.Repeat([]Card{court}, rest[court])...)
	}
	return s, nil
}

// shuffle fills deals with the given batch of a seed's deals. Each batch has a
// random stream of its own, so batches can be made in any order, and side by side.
//
// It is a Fisher-Yates shuffle of the free places, stopped once every loose card
// has one. Each random word makes eight of its choices, as the leading digits of
// a fraction in mixed radix.
func (s *shuffler) shuffle(deals []Deal, seed uint64, batch int64) {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	binary.LittleEndian.PutUint64(key[8:], uint64(batch))
	random := rand.NewChaCha8(key)

	var draws [courtCards / choicesPerDraw]draw
	for i := range draws {
		draws[i] = newDraw(len(s.free) - i*choicesPerDraw)
	}
	var free [64]uint8
	copy(free[:], s.free)
	spread := s.known
	for d := range deals {
		fraction, later := draws[0].from(random), draws[1].from(random)
		marked := s.known.marked
		for i, court := range s.loose {
			if i == choicesPerDraw {
				fraction = later
			}
			var choice uint64
			choice, fraction = bits.Mul64(fraction, uint64(len(s.free)-i))
			chosen, taken := &free[(i+int(choice))&63], &free[i&63]
			place := *chosen & 63
			*chosen, *taken = *taken, place
			spread.cards[place] = court
			marked |= 1 << place
		}
		spread.marked = marked
		spread.gather(&deals[d])
	}
}

const choicesPerDraw = 8

// A draw picks random words that are fair to a series of choices. It turns down
// the few that would give some outcomes one word more than the others (Lemire's
// method), which is fewer than one word in 500,000.
type draw struct{ outcomes, surplus uint64 }

// newDraw is for choices among n places, then n-1, and so on.
func newDraw(n int) draw {
	outcomes := uint64(1)
	for i := range choicesPerDraw {
		outcomes *= uint64(max(1, n-i))
	}
	return draw{outcomes, -outcomes % outcomes}
}

func (d draw) from(random *rand.ChaCha8) uint64 {
	for {
		if word := random.Uint64(); word*d.outcomes >= d.surplus {
			return word
		}
	}
}
