package beggar

import (
	"encoding/binary"
	"math/bits"
)

// A game is a deal in play. It never leaves its goroutine, so its two hot steps
// are hidden from the race detector, which would slow them many times over.
type game struct {
	runs   [2*stretch + pileRuns]run // with room to spare, so that no index needs checking
	hands  hands
	pile   pile
	size   int // cards in the deal
	result Result
}

// patience is how many tricks a game may last before it is suspected of never
// ending. It is just above the longest known game, since a suspect is played
// again some twenty times slower, and a file can be full of record deals.
const patience = 1200

func (g *game) begin(deal *Deal) {
	*(*[dealRuns]run)(g.runs[:]) = deal.runs
	*(*[dealRuns]run)(g.runs[stretch:]) = deal.runs
	first, dealer := int(deal.firstCourts), int(deal.dealerCourts)
	g.hands = newHand(0, first) | newHand(stretch+first+1, dealer).pass(1)
	g.size, g.result = int(deal.size), Result{}
}

// playTrick reports false when the game is over, and from time to time once it
// has outlasted patience.
func (g *game) playTrick() bool {
	g.open()
	return g.settle() || g.settleUnusual()
}

// open finds the opener, gives them the turn, and lines up the pile.
//
//go:norace
func (g *game) open() {
	h := g.hands
	leader, follower := g.fourRuns(h), g.fourRuns(h.other())
	// Until the leader opens, the follower matches them card for card, and those
	// cards move to the leader's run. If the follower gets to a court card sooner,
	// the cards move the other way, and are one more.
	moved := numbersOf(run(leader))
	if numbers := numbersOf(run(follower)); numbers < moved {
		moved = -(numbers + 1)
	}
	passes := moved >> 63 // odd if the follower opens
	leader, follower = leader+uint64(moved), follower-uint64(moved)
	g.hands = h.pass(passes)
	g.pile = weave(bits.RotateLeft64(leader|follower<<32, 32*passes))
}

func (g *game) fourRuns(h hands) uint64 {
	return uint64(binary.LittleEndian.Uint32(g.runs[h.top() : h.top()+4]))
}

// settle gives the pile to its taker, who then has the turn. About one trick in
// twenty-five is unusual; for those it changes nothing and reports false.
//
//go:norace
func (g *game) settle() bool {
	p := g.pile
	if p.paid() == 0 {
		return false
	}
	winning := p.winning()
	h := g.hands.lay(winning + 1)
	if h&(overdrawn|halfway) != 0 {
		return false
	}
	h = h.pass(winning)
	g.hands = h.take(winning + 1)

	penalty := run(courtOf(run(p.from(winning))))
	g.result.Cards += p.cardsThrough(winning) + int(penalty)
	g.result.Tricks++
	// The payment comes off the other's top run, and is the taker's new closing run.
	g.runs[h.other().top()] = run(p.from(winning)>>8) - penalty
	g.putUnder(h, p)
	g.runs[h.closing()+winning+1] = penalty
	return true
}

// putUnder writes a pile over a hand's closing run, whose number cards join the pile's first run.
func (g *game) putUnder(h hands, p pile) {
	at := h.closing()
	binary.LittleEndian.PutUint64(g.runs[at:at+pileRuns], uint64(p)+uint64(g.runs[at]))
}

// settleUnusual deals with the last trick of a game. It turns the other tricks
// that settle cannot take into ones that it can: those with a hand that has
// crept too far, and those with more runs than a pile holds. It reports as
// playTrick does.
func (g *game) settleUnusual() bool {
	// A long trick is set aside six runs at a time: an even number, so that the
	// turn stays put, of runs that are known not to be paid for.
	const aside = 6
	heap := make([]pile, 0, courtCards/aside)
	laid := 0
	for g.pile.paid() == 0 && g.hands.supply() >= pileRuns {
		heap, laid = append(heap, g.pile), laid+g.pile.cardsThrough(aside-1)
		g.hands = g.hands.lay(aside)
		g.pile = weave(g.fourRuns(g.hands) | g.fourRuns(g.hands.other())<<32)
	}
	winning, supply := g.pile.winning(), g.hands.supply()
	if winning >= supply {
		// cardsThrough counts a court card for the closing run too.
		g.end(g.hands.pass(supply+1).seat(), laid+g.pile.cardsThrough(supply)-1)
		return false
	}

	g.rewind()
	// What was set aside goes under the taker's hand first, and settle adds the rest.
	taker := g.hands.pass(winning)
	for _, p := range heap {
		g.putUnder(taker, p)
		taker = taker.take(aside)
		g.runs[taker.closing()] = 0
	}
	g.hands = taker.pass(winning)
	g.result.Cards += laid
	g.settle()
	return g.result.Tricks < patience
}

// end records that the loser has run out, with this many cards on the table.
func (g *game) end(winner Seat, laid int) {
	g.result.Winner, g.result.Held = winner, g.size-laid
	// A lone card is the lead of a player who had collected all the others.
	// The judge takes it from their hand, but the record holders do not count it.
	if laid > 1 {
		g.result.Cards += laid
		g.result.Tricks++
	}
}

// rewind moves both hands back to the start of their stretches.
func (g *game) rewind() {
	moveBack := func(h hands) hands {
		copy(g.runs[h.start():], g.held(h))
		return newHand(h.start(), h.courts())
	}
	g.hands = moveBack(g.hands) | moveBack(g.hands.other()).pass(1)
}

func (g *game) held(h hands) []run { return g.runs[h.top() : h.closing()+1] }

// A position is all that decides the rest of a game, between two tricks.
type position struct {
	deal   Deal // the hands as they now stand
	leader Seat
}

func (g *game) position() position {
	first := g.hands
	if first.seat() != First {
		first = first.pass(1)
	}
	dealer := first.other()
	deal := Deal{firstCourts: uint8(first.courts()), dealerCourts: uint8(dealer.courts()), size: uint8(g.size)}
	n := copy(deal.runs[:], g.held(first))
	copy(deal.runs[n:], g.held(dealer))
	return position{deal, g.hands.seat()}
}
