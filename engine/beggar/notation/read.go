// Package notation reads decks of Beggar My Neighbour as people type them: 52
// cards in dealing order, or two hands in the record holders' notation.
//
// Text passes three steps, each with a bounded memory. A scanner cuts it into
// words. A row gathers the words of a line, and tells cards from a title. A
// pile of cards, or a queue of hands, finds where one deck ends and the next
// begins.
//
// The files follow the text on its way:
//
//	symbol.go, card.go, word.go   what a character, a card and a word are
//	scanner.go, shortcut.go       words out of text
//	lines.go, row.go              rows out of words
//	lookalike.go                  what is set aside as a title, but is a deck
//	pile.go, resume.go, faults.go decks out of cards; where a bad one ends, and why it is bad
//	hand.go, label.go, queue.go   deals out of hands
//	partial.go                    hands with unknown cards, for odds
package notation

import (
	"errors"
	"fmt"
	"io"
	"iter"

	"breakroom/engine/beggar"
)

// A Deck is a deal, and where it stood in the input.
type Deck struct {
	Number int // from 1; bad decks are counted too
	Line   int // where it starts, from 1
	Deal   beggar.Deal
}

// A Mistake stands in place of a bad deck.
type Mistake struct {
	Number int // of the deck; 0 when the input has text and no deck at all
	Line   int
	Cause  string // what it quotes of the input is short, and has no control characters
}

func (m *Mistake) Error() string {
	if m.Number == 0 {
		return fmt.Sprintf("line %d: %s", m.Line, m.Cause)
	}
	return fmt.Sprintf("deck %d, line %d: %s", m.Number, m.Line, m.Cause)
}

// ErrClosed marks a # that ends a line after a deck, where a judge would stop
// reading. Whether to go on is up to the caller.
var ErrClosed = errors.New("the closing #")

// Read yields the decks in UTF-8 text, in order. A bad deck is a *Mistake and a
// closing # is ErrClosed; reading goes on after both. Any other error is from r,
// and comes last. A clean deck is yielded as soon as its last line has ended.
func Read(r io.Reader) iter.Seq2[Deck, error] {
	return func(yield func(Deck, error) bool) {
		out := &output{yield: yield}
		s := newScanner(out)
		err := s.scan(r)
		switch {
		case err != nil:
			out.send(Deck{}, err)
		case out.decks == 0 && s.firstWord.line > 0:
			cause := fmt.Sprintf("%s is not a card, and no deck follows", quote(s.firstWord.text))
			out.send(Deck{}, &Mistake{Line: s.firstWord.line, Cause: cause})
		}
	}
}

// output numbers the decks and hands them to the caller's loop.
type output struct {
	yield   func(Deck, error) bool
	decks   int
	stopped bool
}

func (o *output) deck(line int, deal beggar.Deal) {
	o.decks++
	o.send(Deck{Number: o.decks, Line: line, Deal: deal}, nil)
}

func (o *output) mistake(line int, cause string) {
	o.decks++
	o.send(Deck{}, &Mistake{Number: o.decks, Line: line, Cause: cause})
}

func (o *output) send(deck Deck, err error) {
	o.stopped = o.stopped || !o.yield(deck, err)
}
