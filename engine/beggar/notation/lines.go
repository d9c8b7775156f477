package notation

// takeSeparator ends the row or the line, where the symbol calls for it.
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
	if s.handLine == s.line && s.label.line == s.line {
		s.hands.labelLast(s.label)
		s.label = label{}
	}
	if s.closing {
		s.endTitles()
		s.finishDecks()
		if s.out.decks > 0 {
			s.out.send(Deck{}, ErrClosed)
		}
	}
	if s.aside.line > 0 && s.aside.garbled == 0 && s.aside.courtsOfPack() == allCourts {
		s.endTitles() // the next line may be another such deck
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
			s.takeHand(readHand(hand), hand)
		}
	} else if title {
		text := r.title(s.line)
		s.noteText(text)
		s.pile.addTitle(text)
		s.lastHand = paragraph
		s.aside.addRow(&r.likeness, s.line)
	} else if len(r.slots) > 0 {
		s.endTitles()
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

func (s *scanner) takeHand(h hand, text []byte) {
	if s.slashed {
		s.lastHand = slashed
	}
	h.line, h.before = s.line, s.lastHand
	h.seat, s.label, s.handLine = s.label.seatOfHand(s.line), label{}, s.line
	if h.isRule() {
		s.noteText(note{line: s.line, text: string(text)})
		s.pile.widenLastGap(paragraph)
	} else {
		s.endTitles()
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

// endTitles reports the rows that were last set aside, if together they are a deck.
func (s *scanner) endTitles() {
	if s.aside.line == 0 {
		return
	}
	if cause := s.aside.cause(); cause != "" {
		s.finishDecks()
		s.out.mistake(s.aside.line, cause)
	}
	s.aside = likeness{}
}

func (s *scanner) finishDecks() {
	s.pile.finish()
	s.hands.finish()
}
