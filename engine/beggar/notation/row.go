package notation

import (
	"bytes"
	"slices"

	"breakroom/engine/beggar"
)

const (
	// longestRow is where a long line is cut, in words.
	longestRow = 128
	// cardsInTitle is how many cards any title may name. It takes many words to name more.
	cardsInTitle = 6
)

// A gap is what parts a card or a hand from the next, the tightest first.
// Between cards, each has the bits of the tighter ones, so | finds the widest.
type gap int8

const (
	slashed    gap = -1 // between two hands only
	sameLine   gap = 0
	newLine    gap = 0b1
	paragraph  gap = 0b11 // a blank line or a title
	endOfDecks gap = 0b111
)

// A slot is a card in its place in the text. With a fifth field the compiler
// would no longer keep it in registers, and reading would take twice as long.
type slot struct {
	card
	after gap
	text  nearbyText
	line  int
}

// nearbyText is what stands beside a card on its line.
type nearbyText uint8

const (
	labelBefore nearbyText = 1 << iota
	remarkAfter            // a deck may end there, but not go on
)

// A note is text among cards, kept in case it turns out to be a deck's fault.
type note struct {
	kind      noteKind
	at        int // the index of the slot that follows it
	line      int
	text      string
	cardSized bool    // it looks like a slip for a card
	faces     faceSet // of a title: the cards that were set aside with it
}

type noteKind uint8

const (
	typoNote   noteKind = iota // it has a mistyped slot
	remarkNote                 // longer words on a line of cards
	titleNote                  // a row that was set aside
)

// A row is a line, or the part of one between labels, while it is being read.
type row struct {
	slots []slot
	notes []note

	strays    int        // words that are not cards
	ranks     int        // those of them that are a rank without a suit
	textEnd   int        // the number of slots after the last of those
	handCards []rune     // words that may be the cards of a spaced-out hand
	opener    symbolKind // the hash or colon that it follows, if any
	likeness  likeness
	continued bool // it is the rest of a long line of cards
}

func (r *row) reset(continued bool) {
	r.slots, r.notes, r.handCards = r.slots[:0], r.notes[:0], r.handCards[:0]
	r.likeness = likeness{}
	r.strays, r.ranks, r.opener, r.continued = 0, 0, endOfText, continued
}

func (r *row) isFull() bool {
	return len(r.slots) >= longestRow || r.strays >= longestRow || len(r.handCards) >= longestWord
}

func (r *row) justAfterHash() bool { return r.opener == hash && len(r.slots) == 0 }

func (r *row) addCards(w *word, line int) {
	for _, c := range w.cards {
		if c.face == mistyped {
			r.strays++
			r.likeness.garbled += countGarbled(w.typo)
			r.notes = append(r.notes, note{at: len(r.slots), line: line, text: string(w.typo), cardSized: true})
		}
		r.slots = append(r.slots, slot{card: c, line: line})
	}
}

// addText takes a word that is not cards. A stretch of short ones holds the
// place of a card; any longer word makes the whole stretch a remark.
func (r *row) addText(w *word, line int) {
	r.likeness.addWord(w)
	if w.isHandCard() {
		r.handCards = append(r.handCards, bytes.Runes(w.text)...)
	}
	if w.strays() == 0 {
		return // dashes, as bullets or between cards
	}
	if r.strays == 0 || r.textEnd != len(r.slots) {
		r.notes = append(r.notes, note{at: len(r.slots), line: line, text: string(w.text), cardSized: true})
		r.slots = append(r.slots, slot{card: card{face: mistyped}, line: line})
	}
	if last := &r.notes[len(r.notes)-1]; last.cardSized && !w.isCardSized() {
		last.kind, last.cardSized = remarkNote, false
		r.slots = r.slots[:last.at]
	}
	if w.isRank() {
		r.ranks++
	}
	r.strays++
	r.textEnd = len(r.slots)
}

func (r *row) faces() (count int, set faceSet) {
	for _, s := range r.slots {
		if s.face != mistyped {
			count++
			set |= s.face.bit()
		}
	}
	return count, set
}

// isTitle tells a title, which may name a few cards, from cards with a typo. What
// follows a # counts as a title even if it is all cards, when they are few.
func (r *row) isTitle() bool {
	if r.continued || r.strays == 0 && (r.opener != hash || len(r.slots) == 0) {
		return false
	}
	if r.ranks >= len(rankLetters) && r.ranks > r.strays/2 && r.likeness.numbers > 0 {
		return false // a deck without its suits
	}
	cards, _ := r.faces()
	return cards <= cardsInTitle || cards < 2*r.strays && cards < beggar.HandSize
}

// title sums up a row that is set aside.
func (r *row) title(line int) note {
	title := note{line: line}
	if len(r.notes) > 0 {
		title = r.notes[0]
	} else {
		title.text = r.slots[0].String()
	}
	title.kind = titleNote
	title.cardSized = title.cardSized && r.strays == 1 && r.opener != hash
	_, title.faces = r.faces()
	return title
}

// spacedHands returns the hands of a row such as "- - K - Q", or nil if it is none.
func (r *row) spacedHands() [][]byte {
	if len(r.handCards) < beggar.HandSize-6 || 3*r.strays > 2*len(r.handCards) {
		return nil
	}
	if cards, _ := r.faces(); cards > 2 {
		return nil
	}
	size := beggar.HandSize
	if len(r.handCards)%size != 0 {
		size = len(r.handCards)
	}
	var hands [][]byte
	for hand := range slices.Chunk(r.handCards, size) {
		hands = append(hands, []byte(string(hand)))
	}
	return hands
}
