package notation

import (
	"bytes"
	"errors"
	"io"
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
	lineUsed  bool // the line has more than spaces so far
	closing   bool // the line ends in a closing # so far
	lastHand  gap  // the widest gap since the last hand
	slashed   bool // the last thing read was a slash
	firstWord note // of the first title

	// known remembers the card of each two-byte word read so far, which takes
	// the grammar out of the way of large, clean files.
	known [1 << 16]struct {
		card card
		seen bool
	}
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
	for {
		at += s.scanKnownCards(text[at:max(at, limit)])
		if s.row.isFull() {
			s.endRow(sameLine)
		}
		if at >= limit {
			return at
		}
		if next := symbolAt(text[at:]); next.endsWord() {
			s.takeSeparator(next.kind)
			at += next.size
		} else {
			at += s.scanWord(text[at:])
		}
	}
}

// scanKnownCards is a short cut through words that scanWord has met before.
func (s *scanner) scanKnownCards(text []byte) (size int) {
	slots, line := s.row.slots, s.line
	for size+2 < len(text) && len(slots) < longestRow {
		known, next := s.known[pairAt(text[size:])], text[size+2]
		if !known.seen || next > ' ' || next != ' ' && next != '\n' && next != '\r' {
			break
		}
		slots = append(slots, slot{card: known.card, line: line})
		if size += 2; next == ' ' {
			size++
		}
	}
	if size > 0 {
		s.row.slots = slots
		s.sawWord()
	}
	return size
}

func pairAt(text []byte) uint16 { return uint16(text[0]) | uint16(text[1])<<8 }

func (s *scanner) scanWord(text []byte) (size int) {
	w := &s.word
	w.read(text)
	after := text[len(w.text):]
	switch {
	case w.isCards():
		s.row.addCards(w, s.line)
		if len(w.text) == 2 {
			known := &s.known[pairAt(text)]
			known.card, known.seen = w.cards[0], true
		}
	case w.isHand(s.slashed || bytes.HasPrefix(after, []byte("/"))):
		s.endRow(sameLine)
		s.takeHand(string(w.text))
	case w.isNumber() && (s.row.justAfterHash() || bytes.HasPrefix(after, []byte(".")) || bytes.HasPrefix(after, []byte(")"))):
		s.noteText(note{line: s.line, text: string(w.text)}) // "#2", "2." or "2)" numbers a deck or a line
	default:
		s.row.addText(w, s.line)
	}
	s.sawWord()
	return len(w.text)
}

func (s *scanner) sawWord() { s.lineUsed, s.closing, s.slashed = true, false, false }

func (s *scanner) takeSeparator(kind symbolKind) {
	switch kind {
	case lineBreak:
		s.endLine()
	case hash:
		// Only "# Title #" and "####" end in a # that closes nothing.
		s.closing = !s.row.isTitle() && !s.row.justAfterHash()
		s.endRow(paragraph)
		s.lineUsed, s.row.opener = true, hash
	case colon:
		if s.row.isTitle() {
			s.endRow(sameLine)
			s.row.opener = colon
		}
	case slash:
		if s.row.spacedHands() != nil {
			s.endRow(sameLine)
		}
		s.slashed = true
	default:
	}
}

func (s *scanner) endLine() {
	after := newLine
	if !s.lineUsed {
		after = paragraph
	}
	s.endRow(after)
	if s.closing {
		s.finishDecks()
		if s.out.decks > 0 {
			s.out.send(Deck{}, ErrClosed)
		}
	}
	s.line++
	s.lineUsed, s.closing = false, false
}

// endRow passes on the row, and the gap that follows it.
func (s *scanner) endRow(after gap) {
	r := &s.row
	title := r.isTitle()
	if hands := r.spacedHands(); hands != nil {
		for _, hand := range hands {
			s.takeHand(hand)
		}
	} else if title {
		text := r.title(s.line)
		s.noteText(text)
		s.pile.addTitle(text)
		s.lastHand = paragraph
	} else if len(r.slots) > 0 {
		s.hands.finish()
		if r.opener == colon {
			r.slots[0].text |= labelBefore
		}
		s.pile.add(r.slots, r.notes)
	}
	s.pile.widenLastGap(after)
	s.pile.settle()
	s.lastHand = max(s.lastHand, after)
	r.reset(after == sameLine && !title && r.isFull())
}

func (s *scanner) takeHand(text string) {
	if s.slashed {
		s.lastHand = slashed
	}
	h := readHand(text, s.line, s.lastHand)
	if h.isRule() {
		s.noteText(note{line: s.line, text: text})
		s.pile.widenLastGap(paragraph)
	} else {
		s.pile.finish()
	}
	s.hands.add(h)
	s.lastHand, s.slashed = sameLine, false
}

func (s *scanner) noteText(text note) {
	if s.firstWord.line == 0 {
		s.firstWord = text
	}
}

func (s *scanner) finishDecks() {
	s.pile.finish()
	s.hands.finish()
}
