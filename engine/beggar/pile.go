package beggar

// A run holds its count of number cards in the top six bits. The low two hold
// how far its court card's penalty falls short of an ace's, and are zero in a
// closing run.
type run = byte

const (
	oneNumber = 4
	shortfall = oneNumber - 1 // the bits for it
)

func courtRun(court Card) run { return run(Ace - court) }
func numbersOf(r run) int     { return int(r / oneNumber) }
func courtOf(r run) Card      { return Ace - Card(r&shortfall) }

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

// laid counts the runs up to and with the first that is paid for, or gives
// pileRuns if none is: the eighth has no next one to pay for it.
func (p pile) laid() int {
	// A run is paid for when its shortfall and the next run's number cards add up to four or more.
	paid := (p>>8 + p&(shortfall*eachRun)*oneNumber) &^ ((4*oneNumber - 1) * eachRun)
	// The subtraction sets the lowest bit of every byte up to that one, and the
	// product adds those up. A bit scan would do, but is slow on AMD.
	return int((paid - 1) & eachRun * eachRun >> 56)
}

// cardsIn counts the cards in the first n runs.
func (p pile) cardsIn(n int) int {
	return int(p&firstNumbers[n]*eachRun>>56)/oneNumber + n
}

const allNumbers = (0xff - shortfall) * eachRun

// firstNumbers[n] keeps the number cards of the first n runs. It is never written to.
var firstNumbers = [pileRuns + 1]pile{
	0, allNumbers >> 56, allNumbers >> 48, allNumbers >> 40, allNumbers >> 32,
	allNumbers >> 24, allNumbers >> 16, allNumbers >> 8, allNumbers,
}
