package beggar

import "math/bits"

// A run holds its count of number cards in the low six bits, so that adding to
// the byte adds number cards. The top two bits hold how far its court card's
// penalty falls short of an ace's, and are zero in a closing run.
type run = byte

const (
	numberBits = 6
	numberMask = 1<<numberBits - 1
)

func courtRun(court Card) run { return run(Ace-court) << numberBits }
func numbersOf(r run) int     { return int(r & numberMask) }
func courtOf(r run) Card      { return Ace - Card(r>>numberBits) }

// A pile is the next eight runs in the order that they would be laid, the first
// in the lowest byte. Whatever follows a closing run in it is meaningless.
type pile uint64

const (
	pileRuns = 8
	eachRun  = 0x01_01_01_01_01_01_01_01
)

// weave makes a pile of four runs from each hand, the opener's in the low half.
func weave(runs uint64) pile {
	differ := (runs ^ runs>>16) & 0x00_00_00_00_ff_ff_00_00
	runs ^= differ ^ differ<<16 // aaaabbbb to aabbaabb
	differ = (runs ^ runs>>8) & 0x00_00_ff_00_00_00_ff_00
	return pile(runs ^ differ ^ differ<<8) // to abababab
}

// numbers drops the court card of every run.
func (p pile) numbers() uint64 { return uint64(p) & (numberMask * eachRun) }

// paid is non-zero in the byte of each run whose court card the next run pays
// for: there, the next run's number cards and the shortfall add up to four or
// more. The eighth run has no next one, and so is never paid for.
func (p pile) paid() uint64 {
	shortfalls := (uint64(p) - p.numbers()) >> numberBits
	return (p.numbers()>>8 + shortfalls) &^ (3 * eachRun)
}

// winning returns the index of the first run that is paid for, or pileRuns.
func (p pile) winning() int { return bits.TrailingZeros64(p.paid()) >> 3 }

// from drops the runs before the i-th.
func (p pile) from(i int) pile { return p >> (8 * i & 63) }

// cardsThrough counts the cards in runs 0 to i. The product holds the running
// totals of their number cards, which cannot overflow a byte.
func (p pile) cardsThrough(i int) int {
	return int(byte(pile(p.numbers()*eachRun).from(i))) + i + 1
}
