package notation

// Where a deck ends is in doubt when it is bad, and when it ends in a less
// marked place than it passes. A whole pack alone proves little. A deck of 51
// cards is made whole by the next one's first card once in 52 times, and among
// copies of one deck, as when someone tries out changes, any 52 cards in a row
// are whole.

// settleDoubt takes the first deck off the pile, as a deal or as a mistake.
func (p *pile) settleDoubt(whole bool) {
	if !whole {
		p.takeMistake(p.endOfBadDeck())
	} else if rival := p.betterStart(); rival > 0 {
		p.takeMistake(rival)
	} else if p.gapBefore(packSize) > sameLine || p.resumesAt(packSize) || !p.hasLineBreak(longestBadDeck) {
		p.takeDeck()
	} else {
		p.takeMistake(p.endOfBadDeck())
	}
}

// betterStart looks inside the first 52 cards for the start of a pack that lies
// between wider gaps than the one where those end. It returns 0 if there is none.
func (p *pile) betterStart() int {
	end := p.gapBefore(packSize)
	for at := 1; at < packSize; at++ {
		if p.gapBefore(at) > end && p.isWholeAt(at) && p.gapBefore(at+packSize) > end {
			return at
		}
	}
	return 0
}

func (p *pile) isWholeAt(at int) bool {
	whole, _ := p.packAt(at)
	return whole
}

// resumesAt reports whether a whole pack, or the end of the decks, is at a place.
func (p *pile) resumesAt(at int) bool { return at == len(p.slots) || p.isWholeAt(at) }

func (p *pile) hasLineBreak(within int) bool {
	for _, s := range p.slots[:min(within, len(p.slots))] {
		if s.after > sameLine {
			return true
		}
	}
	return false
}

// endOfBadDeck returns the size of the bad deck at the start of the pile. It
// ends at the next line from which a whole pack follows, unless a place nearby
// has more to be said for it. It never swallows such a pack.
func (p *pile) endOfBadDeck() int {
	last := min(longestBadDeck, len(p.slots))
	hasLines := p.hasLineBreak(last)
	best, bestMerit := min(packSize, last), merit{}
	var seen faceSet
	for at := 1; at <= last; at++ {
		seen |= p.slots[at-1].face.bit() & wholePack
		off := max(packSize, at) - seen.count() // cards missing, or too many
		midLine := p.gapBefore(at) == sameLine
		if midLine && hasLines && (off > nearMiss || !p.resumesAt(at)) || at == packSize && p.isWholeAt(0) {
			continue
		}
		if m := p.meritOfEnd(at, off); m.beats(bestMerit) {
			best, bestMerit = at, m
		}
		if !midLine && p.isWholeAt(at) {
			last = min(last, at+packSize-1)
		}
	}
	return best
}

// merit is the evidence that a bad deck ends at a place.
type merit struct {
	points   int
	distance int // decides between equal points; the smaller wins
}

func (m merit) beats(other merit) bool {
	return m.points > other.points || m.points == other.points && m.distance < other.distance
}

func (p *pile) meritOfEnd(at, off int) merit {
	m := merit{points: 1, distance: max(at-packSize, packSize-at)}
	if p.resumesAt(at) {
		m.points += 8
		m.distance = at
		if at == len(p.slots) || p.resumesAt(at+packSize) {
			m.points += 4 // the pack that follows leaves nothing over
		}
		if at < len(p.slots) && p.slots[at].face == p.slots[0].face {
			m.points++ // another copy of the same deck begins
		}
	}
	if off <= nearMiss {
		m.points += 10
		m.distance = off
	}
	switch p.gapBefore(at) {
	case newLine:
		m.points += 2
	case paragraph, endOfDecks:
		m.points += 5
	default:
	}
	return m
}
