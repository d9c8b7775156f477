package notation

import (
	"bytes"
	"errors"
	"io"

	"breakroom/engine/beggar"
)

const (
	bufferSize = 64 << 10
	// lookahead is room for any word, and for the symbols that decide where it ends.
	lookahead = longestWord + 64
)

// A scanner cuts text into words and rows, and passes them to the pile of cards
// or the queue of hands.
type scanner struct {
	out   *output
	pile  pile
	hands handQueue
	row   row
	word  word

	line      int
	lineUsed  bool     // the line has more than spaces so far
	closing   bool     // the line ends in a closing # so far
	lastHand  gap      // the widest gap since the last hand
	slashed   bool     // the last thing read was a slash
	firstWord note     // of the first title
	aside     likeness // of the titles since the last cards or hand
	label     label
	handLine  int // of the last hand
	known     lexicon
}

func newScanner(out *output) *scanner {
	return &scanner{out: out, pile: pile{out: out}, hands: handQueue{out: out}, line: 1}
}

func (s *scanner) scan(r io.Reader) error {
	buffer := make([]byte, bufferSize)
	held := 0
	for !s.out.stopped {
		n, err := r.Read(buffer[held:])
		text := buffer[:held+n]
		if errors.Is(err, io.EOF) {
			s.scanText(text, len(text))
			s.endLine()
			s.endTitles()
			s.finishDecks()
			return nil
		} else if err != nil {
			return err
		}
		// A word may start only where its end is sure to be in the buffer.
		limit := max(len(text)-lookahead, 0)
		limit += bytes.LastIndexByte(text[limit:], '\n') + 1
		held = copy(buffer, text[s.scanText(text, limit):])
	}
	return nil
}

// scanText takes everything that starts before limit, and returns where it stopped.
func (s *scanner) scanText(text []byte, limit int) (at int) {
	for at < limit {
		if next := symbolAt(text[at:]); next.endsWord() {
			s.takeSeparator(next.kind)
			at += next.size
			at += s.scanKnownCards(text[at:max(at, limit)])
		} else {
			at += s.scanWord(text[at:])
		}
		if s.row.isFull() {
			s.endRow(sameLine)
		}
	}
	return at
}

func (s *scanner) scanWord(text []byte) (size int) {
	defer s.sawWord()
	if h, ok := plainHandAt(text); ok {
		s.endRow(sameLine)
		s.takeHand(h, text[:beggar.HandSize])
		return beggar.HandSize
	}
	w := &s.word
	w.read(text)
	after := text[len(w.text):]
	switch {
	case w.isCards():
		s.row.addCards(w, s.line)
		if len(w.cards) == 1 {
			s.known.learn(text, len(w.text), w.cards[0])
		}
	case w.isHand(s.slashed || startsWithAny(after, "/")):
		s.endRow(sameLine)
		s.takeHand(readHand(w.text), w.text)
	case w.isNumber() && (s.row.justAfterHash() || startsWithAny(after, ".)") || !s.lineUsed && cardFollows(after)):
		s.noteText(note{line: s.line, text: string(w.text)}) // "#2", "2.", "2)" or "2 HA" numbers a deck or a line
	default:
		s.label.addWord(w, s.line)
		s.row.addText(w, s.line)
	}
	return len(w.text)
}

func (s *scanner) sawWord() { s.lineUsed, s.closing, s.slashed = true, false, false }

// cardFollows reports whether a card is next on the line. It looks no further than lookahead allows.
func cardFollows(text []byte) bool {
	const widestGap = 8
	for range widestGap {
		next := symbolAt(text)
		if next.kind != space && !next.isDash() {
			_, size := cardAt(text, next)
			return size > 0
		}
		text = text[next.size:]
	}
	return false
}

func startsWithAny(text []byte, chars string) bool {
	return bytes.ContainsAny(text[:min(len(text), 1)], chars)
}
