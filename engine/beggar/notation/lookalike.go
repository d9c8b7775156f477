package notation

import (
	"bytes"
	"strconv"
	"strings"
	"unicode/utf8"

	"breakroom/engine/beggar"
)

const (
	adviceOnHands = "write - for a number card, and J, Q, K or A for the others"
	adviceOnCards = "write each card as a suit and a rank, such as HA or 10♦"

	// mostOfDeck leaves room for a deck's slips, and for the line breaks among its separators.
	mostOfDeck = packSize * 3 / 4
	allCourts  = 4 * suitCount
)

// A likeness counts what text that is not read as cards has in common with a
// deck. Whatever its spelling, a deck has 16 court cards and hardly any prose.
type likeness struct {
	line    int    // where the text starts
	courts  [4]int // jacks, queens, kings and aces
	numbers int    // words that only a list of all 52 cards has: numbers and suits
	pieces  int    // words as short as a card
	garbled int    // bytes that are not text

	cardWords, proseWords int
	lastNumber            int
}

func (l *likeness) addWord(w *word) {
	l.garbled += countGarbled(w.text)
	text := strings.ToLower(string(w.text))
	number := 0
	if w.isNumber() {
		number, _ = strconv.Atoi(text) // one that overflows is no column's either
	}
	short := utf8.RuneCountInString(text) <= 2
	if short && number != l.lastNumber+1 { // 1, 2, 3… heads the columns of a table
		l.pieces++
	}
	l.lastNumber = number

	switch strings.TrimSuffix(text, "s") {
	case "jack", "queen", "king", "ace":
		l.addCourts(w.text[:1])
	case "spade", "heart", "diamond", "club":
		l.numbers++
		l.cardWords++
	default:
		switch {
		case strings.ContainsFunc(text, isCardGlyph):
			l.pieces += utf8.RuneCountInString(text)
			l.cardWords++
		case len(text) >= beggar.HandSize && w.isNumber(): // a digit for each card
			l.pieces += len(text)
		case len(text) <= len("10H") && text[0] >= '1' && text[0] <= '9':
			l.numbers++
			l.cardWords++
		case short || hasOneFiller(w.text):
			l.addCourts(w.text)
		default:
			l.proseWords++
		}
	}
}

func isCardGlyph(r rune) bool { return r >= '🂡' && r <= '🃞' }

func (l *likeness) addCourts(text []byte) {
	courts := 0
	for _, r := range string(text) {
		if s := symbolOf(r); s.isCourt() {
			l.courts[s.mark()-beggar.Jack]++
			courts++
		}
	}
	l.cardWords += max(courts, 1)
}

// hasOneFiller reports whether a word is ranks, dashes and copies of one other character, as "xxAJx" is.
func hasOneFiller(text []byte) bool {
	var filler rune
	for _, r := range string(text) {
		if s := symbolOf(r); s.kind != rank && !s.isDash() {
			if filler != 0 && filler != r {
				return false
			}
			filler = r
		}
	}
	return true
}

// addRow takes in a row that was set aside. Prose may name any number of cards.
func (l *likeness) addRow(row *likeness, line int) {
	isProse := row.cardWords < 2*row.proseWords
	if l.line == 0 && (!isProse || row.garbled > 0) {
		l.line = line
	}
	l.garbled += row.garbled
	if isProse {
		return
	}
	for court, count := range row.courts {
		l.courts[court] += count
	}
	l.numbers += row.numbers
	if row.pieces >= len(rankLetters)-nearMiss && row.proseWords <= 1 {
		l.pieces += row.pieces
	}
}

// courtsOfPack counts the court cards that one pack could supply.
func (l *likeness) courtsOfPack() (total int) {
	for _, count := range l.courts {
		total += min(count, suitCount)
	}
	return total
}

// cause says why the text is a deck that cannot be read, or is empty if it is a title.
func (l *likeness) cause() string {
	const unknown = "it looks like a deck in a spelling that I cannot read; "
	isDeck := l.courtsOfPack() >= allCourts-nearMiss
	switch {
	case l.garbled >= mostOfDeck, isDeck && l.garbled > nearMiss:
		return "it is " + notText + "; save the decks as plain text in UTF-8"
	case isDeck && l.numbers < len(rankLetters):
		return unknown + adviceOnHands
	case isDeck || l.pieces >= mostOfDeck:
		return unknown + adviceOnCards
	}
	return ""
}

const notText = "not UTF-8 text"

// countGarbled counts invalid bytes, and the zeros that UTF-16 and binary files are full of.
func countGarbled(text []byte) int {
	count := bytes.Count(text, []byte{0})
	if !utf8.Valid(text) {
		count += len(text) - len(bytes.ToValidUTF8(text, nil))
	}
	return count
}
