package beggar

import "math/bits"

// hands says where both queues of runs lie in a game's memory. Each half of the
// word describes one hand: its lowest byte is the index of the closing run, the
// next its count of court cards, and its highest the index of the top run. The
// low half is the player whose turn it is, and the one that the methods speak of.
type hands uint64

const (
	// Each hand creeps along a stretch of memory of its own, and is moved back
	// to the start once its top is halfway along.
	stretch = 128

	oneCourt  = 1 << 8
	oneTop    = 1 << 24
	bothHands = 1 | 1<<32
	overdrawn = 0x80 * oneCourt * bothHands // set by a count below zero
	halfway   = stretch / 2 * oneTop * bothHands
)

func newHand(top, courts int) hands { return hands(top*oneTop + top).take(courts) }

func (h hands) top() int     { return int(uint32(h) / oneTop) }
func (h hands) courts() int  { return int(byte(h / oneCourt)) }
func (h hands) closing() int { return int(byte(h)) }
func (h hands) start() int   { return h.top() & stretch }
func (h hands) other() hands { return h >> 32 }

// seat tells the player by their stretch. The first player's is the lower one.
func (h hands) seat() Seat { return First - Seat(h.start()/stretch) }

// pass hands the turn over n times.
func (h hands) pass(n int) hands { return hands(bits.RotateLeft64(uint64(h), 32*n)) }

// lay takes n runs off the hands by turns. It leaves the turn where it was.
func (h hands) lay(n int) hands { return h + laidByTurns[n] }

// Laying a run advances a hand's top, and lowers its count.
const ownRun, otherRun = oneTop - oneCourt, (oneTop - oneCourt) << 32

// laidByTurns is never written to. Looking an entry up is quicker than working it out.
var laidByTurns = [pileRuns + 1]hands{
	0,
	1 * ownRun, 1 * (ownRun + otherRun),
	2*ownRun + 1*otherRun, 2 * (ownRun + otherRun),
	3*ownRun + 2*otherRun, 3 * (ownRun + otherRun),
	4*ownRun + 3*otherRun, 4 * (ownRun + otherRun),
}

// take counts n more runs into the hand.
func (h hands) take(n int) hands { return h + hands(n)*(oneCourt+1) }

// supply returns how many runs can be laid by turns before a closing run is due.
func (h hands) supply() int { return min(2*h.courts(), 2*h.other().courts()+1) }
