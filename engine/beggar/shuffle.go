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
	draws []draw  // the same cards, in lots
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
	for courts := range slices.Chunk(s.loose, courtsPerDraw) {
		s.draws = append(s.draws, newDraw(courts, len(s.free)-len(s.draws)*courtsPerDraw))
	}
	return s, nil
}

// shuffle fills deals with the given batch of a seed's deals. Each batch has a
// random stream of its own, so batches can be made in any order, and side by side.
func (s *shuffler) shuffle(deals []Deal, seed uint64, batch int64) {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	binary.LittleEndian.PutUint64(key[8:], uint64(batch))
	random := rand.NewChaCha8(key)

	free, spread := slices.Clone(s.free), s.known
	for d := range deals {
		spread.marked = s.known.marked
		for i := range s.draws {
			draw := &s.draws[i]
			spread.scatter(draw.courts, free[:draw.places], draw.word(random))
		}
		spread.gather(&deals[d])
	}
}

// scatter gives each court card one of the free places, and swaps that place to
// the back, as in a Fisher-Yates shuffle. The choices are the leading digits of
// a random fraction, read in the bases len(free), len(free)-1 and so on.
func (s *spread) scatter(courts []run, free []uint8, fraction uint64) {
	marked, left := s.marked, uint64(len(free))
	for _, court := range courts {
		var choice uint64
		choice, fraction = bits.Mul64(fraction, left)
		left--
		place := free[choice]
		free[choice], free[left] = free[left], place
		s.ends[place&63] = court
		marked |= 1 << (place & 63)
	}
	s.marked = marked
}

// A draw is the court cards that one random word places.
type draw struct {
	courts   []run
	places   int    // free when the draw begins
	outcomes uint64 // ways to place the cards
	surplus  uint64 // words left over when the outcomes share all words equally
}

// courtsPerDraw keeps the surplus below one word in 600,000.
const courtsPerDraw = 8

func newDraw(courts []Card, places int) draw {
	d := draw{places: places, outcomes: 1}
	for i, court := range courts {
		d.courts = append(d.courts, courtRun(court))
		d.outcomes *= uint64(places - i)
	}
	d.surplus = -d.outcomes % d.outcomes
	return d
}

// word turns down the surplus, which leaves every outcome equally likely (Lemire's method).
func (d *draw) word(random *rand.ChaCha8) uint64 {
	for {
		if word := random.Uint64(); word*d.outcomes >= d.surplus {
			return word
		}
	}
}
