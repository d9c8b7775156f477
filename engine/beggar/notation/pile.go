package notation

import (
	"slices"

	"breakroom/engine/beggar"
)

const (
	packSize = beggar.PackSize
	// longestBadDeck is the most cards that one mistake covers.
	longestBadDeck = packSize + beggar.HandSize
	// horizon is how many cards it takes to settle any doubt about the first deck.
	horizon = longestBadDeck + 2*packSize + 1
	// nearMiss is the most cards by which a deck with a slip or two is off.
	nearMiss = 4
)

// A pile holds the cards that are not yet part of a deck or a mistake. Its
// first card always starts a deck.
type pile struct {
	out   *output
	slots []slot
	notes []note // in the order of the text
}

func (p *pile) add(slots []slot, notes []note) {
	before := len(p.slots)
	p.slots = append(p.slots, slots...)
	for _, n := range notes {
		n.at += before
		p.notes = append(p.notes, n)
		if n.kind == remarkNote && n.at > 0 {
			p.slots[n.at-1].text |= remarkAfter
		}
	}
}

// addTitle keeps one title between any two cards: the first that looks like a typo, or else the first.
func (p *pile) addTitle(title note) {
	title.at = len(p.slots)
	if !title.cardSized {
		p.widenLastGap(paragraph)
	}
	switch last := len(p.notes) - 1; {
	case last < 0 || p.notes[last].at != title.at || p.notes[last].kind != titleNote:
		p.notes = append(p.notes, title)
	case title.cardSized && !p.notes[last].cardSized:
		p.notes[last] = title
	}
}

func (p *pile) widenLastGap(to gap) {
	if n := len(p.slots); n > 0 {
		p.slots[n-1].after = max(p.slots[n-1].after, to)
	}
}

// finish settles every card, since no more will follow.
func (p *pile) finish() {
	p.widenLastGap(endOfDecks)
	p.settle()
	p.notes = p.notes[:0]
}

// settle sends on every deck that later text could not change.
func (p *pile) settle() {
	for len(p.slots) >= packSize || p.ended() {
		whole, widestGap := p.packAt(0)
		switch {
		case whole && p.gapBefore(packSize) >= max(widestGap, newLine) && p.titleSize() == 0:
			p.takeDeck()
		case len(p.slots) < horizon && !p.ended():
			return
		default:
			p.settleDoubt(whole)
		}
	}
}

func (p *pile) ended() bool {
	return len(p.slots) > 0 && p.gapBefore(len(p.slots)) == endOfDecks
}

func (p *pile) gapBefore(i int) gap { return p.slots[i-1].after }

// packAt reports whether a whole pack starts at from, and the widest gap in it.
func (p *pile) packAt(from int) (whole bool, widest gap) {
	if from+packSize > len(p.slots) {
		return false, sameLine
	}
	pack := (*[packSize]slot)(p.slots[from:])
	var text nearbyText
	seen := pack[packSize-1].face.bit()
	for i := range packSize - 1 {
		s := &pack[i]
		seen |= s.face.bit()
		widest |= s.after
		text |= s.text
	}
	return seen == wholePack && text&remarkAfter == 0, widest
}

func (p *pile) takeDeck() {
	var pack [packSize]beggar.Card
	slots := (*[packSize]slot)(p.slots)
	for i := range pack {
		pack[i] = slots[i].face.value()
	}
	p.out.deck(p.slots[0].line, beggar.DealPack(&pack))
	p.drop(packSize)
}

func (p *pile) takeMistake(size int) {
	p.out.mistake(p.slots[0].line, faultsOf(p.slots[:size], p.notes))
	p.drop(size)
}

func (p *pile) drop(size int) {
	p.slots = p.slots[:copy(p.slots, p.slots[size:])]
	p.notes = slices.DeleteFunc(p.notes, func(n note) bool { return n.at < size })
	for i := range p.notes {
		p.notes[i].at -= size
	}
}
