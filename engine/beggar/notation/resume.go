package notation

// Where a deck ends is in doubt when it is bad, and when it ends in a less
// marked place than it passes. A whole pack alone proves little. A deck of 51
// cards is made whole by the next one's first card once in 52 times, and among
// copies of one deck, as when someone tries out changes, any 52 cards in a row
// are whole.

// settleDoubt takes the first deck off the pile, as a deal or as a mistake.
func (p *pile) settleDoubt(whole bool) {
	switch title := p.titleSize(); {
	case title > 0 && p.resumesAt(title) && !p.resumesForGoodAt(0):
		p.drop(title)
	case whole && p.mayEndAfterPack() && !p.hasBetterStart():
		p.takeDeck()
	default:
		p.takeMistake(p.endOfBadDeck())
	}
}

// mayEndAfterPack reports whether the first deck can be taken to end at its 52nd
// card. In the middle of a line, there has to be room for another deck after it.
func (p *pile) mayEndAfterPack() bool {
	return p.gapBefore(packSize) > sameLine || p.resumesAt(packSize) || !p.hasLineBreak(longestBadDeck)
}

// titleSize counts the first cards if they are the few of a line with a label.
// "Opens with: H2" is a title if the decks are whole without it.
func (p *pile) titleSize() int {
	if p.slots[0].text&labelBefore == 0 {
		return 0
	}
	for i, s := range p.slots[:min(cardsInTitle, len(p.slots))] {
		if s.after > sameLine {
			return i + 1
		}
	}
	return 0
}

// hasBetterStart looks nearby for the start of a pack that ends with its line,
// after a wider gap than the one where the first 52 cards end.
func (p *pile) hasBetterStart() bool {
	for at := 1; at < min(longestBadDeck, len(p.slots)); at++ {
		if p.gapBefore(at) > p.gapBefore(packSize) && p.isWholeAt(at) && p.gapBefore(at+packSize) > sameLine {
			return true
		}
	}
	return false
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
		var m merit
		switch midLine := p.gapBefore(at) == sameLine; {
		case at == packSize && p.isWholeAt(0): // found wanting as a deck already
		case !midLine || !hasLines:
			m = p.meritOfEnd(at, off)
			if !midLine && p.isWholeAt(at) {
				last = min(last, at+packSize-1)
			}
		case off <= nearMiss && p.resumesForGoodAt(at):
			m = merit{points: forWrappedText, distance: off}
		}
		if m.beats(bestMerit) {
			best, bestMerit = at, m
		}
	}
	return best
}

// resumesForGoodAt reports whether a whole pack follows that leaves nothing over.
func (p *pile) resumesForGoodAt(at int) bool {
	return at == len(p.slots) || p.isWholeAt(at) && p.resumesAt(at+packSize)
}

// merit is the evidence that a bad deck ends at a place.
type merit struct {
	points   int
	distance int // decides between equal points; the smaller wins
}

// Points of merit.
const (
	forAnyPlace    = 1
	forSameOpening = 1 // another copy of the same deck begins
	forNewLine     = 2
	forNothingOver = 4
	forParagraph   = 5
	forWholePack   = 8
	forNearMiss    = 10
	// Text that is wrapped without regard to decks resumes in the middle of a
	// line. That beats a near miss alone, but no line from which all goes well.
	forWrappedText = forAnyPlace + forNewLine + forNearMiss + 1
)

func (m merit) beats(other merit) bool {
	return m.points > other.points || m.points == other.points && m.distance < other.distance
}

func (p *pile) meritOfEnd(at, off int) merit {
	m := merit{points: forAnyPlace, distance: max(at-packSize, packSize-at)}
	if p.resumesAt(at) {
		m = merit{points: forAnyPlace + forWholePack, distance: at}
		if p.resumesForGoodAt(at) {
			m.points += forNothingOver
		}
		if at < len(p.slots) && p.slots[at].face == p.slots[0].face {
			m.points += forSameOpening
		}
	}
	if off <= nearMiss {
		m = merit{points: m.points + forNearMiss, distance: off}
	}
	switch gap := p.gapBefore(at); {
	case gap >= paragraph:
		m.points += forParagraph
	case gap == newLine:
		m.points += forNewLine
	}
	return m
}
