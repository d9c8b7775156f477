package notation

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"
	"unicode/utf8"

	"breakroom/engine/beggar"
)

// Large files are clean, and repeat a few words. The two short cuts here take
// such words past the grammar. Neither changes what is read.

// A lexicon remembers the words that the grammar has read as one card, each
// with the byte of space or line break that ended it. It is a hash table in
// which a word takes the place of any other with its hash.
type lexicon [1 << lexiconBits]entry

const (
	lexiconBits = 13
	keySize     = 8 // bytes; longer words are not remembered
)

type entry struct {
	key      uint64
	size     uint8
	endsLine bool
	card     card
}

func (l *lexicon) entryFor(key uint64) *entry {
	const golden = 0x9E3779B97F4A7C15 // Fibonacci hashing
	return &l[key*golden>>(64-lexiconBits)]
}

// wordSize counts the bytes of a word and the blank after it, up to keySize.
func wordSize(text []byte) (size int) {
	for size < keySize-1 && !isBlank(text[size]) {
		size++
	}
	return size + 1
}

func isBlank(b byte) bool { return b < utf8.RuneSelf && asciiSymbols[b].kind <= lineBreak }

func maskOf(size int) uint64 { return math.MaxUint64 >> (64 - 8*size) }

// learn remembers that the first size bytes of text are the card c.
func (l *lexicon) learn(text []byte, size int, c card) {
	if len(text) >= keySize && size < keySize && isBlank(text[size]) {
		key := binary.LittleEndian.Uint64(text) & maskOf(size+1)
		*l.entryFor(key) = entry{key, uint8(size + 1), asciiSymbols[text[size]].kind == lineBreak, c}
	}
}

// readCards fills slots with the known cards that text starts with, as far as
// the line goes. It returns how many it read, and the bytes that they take.
func (l *lexicon) readCards(text []byte, slots []slot, line int) (cards, at int) {
	// Each word is taken to be as long as the last, which spares looking for its end.
	size, mask := 3, maskOf(3)
	for cards < len(slots) && at+keySize < len(text) {
		word := (*[keySize + 1]byte)(text[at : at+keySize+1])
		key := binary.LittleEndian.Uint64(word[:]) & mask
		e := l.entryFor(key)
		if e.key != key || int(e.size) != size {
			guess := size
			if size = wordSize(word[:]); size == guess {
				break
			}
			mask = maskOf(size)
			continue
		}
		slots[cards] = slot{card: e.card, line: line}
		cards, at = cards+1, at+size
		if e.endsLine {
			return cards, at - 1
		}
		if word[size] == ' ' { // as after a comma
			at++
		}
	}
	return cards, at
}

func (s *scanner) scanKnownCards(text []byte) (size int) {
	held := len(s.row.slots)
	slots := slices.Grow(s.row.slots, longestRow)
	cards, size := s.known.readCards(text, slots[held:max(held, longestRow)], s.line)
	if s.row.slots = slots[:held+cards]; cards > 0 {
		s.sawWord()
	}
	return size
}

// plainMarks has the card for each byte of plain two-hand notation, and Unknown for any other.
var plainMarks = func() (marks [256]beggar.Card) {
	for b := range marks {
		marks[b] = beggar.Unknown
		if s := symbolAt([]byte{byte(b)}); s.fitsHand() {
			marks[b] = s.mark()
		}
	}
	return marks
}()

// plainHandAt reads a hand of exactly 26 hyphens and court cards, if text starts with one.
func plainHandAt(text []byte) (h hand, ok bool) {
	if len(text) < beggar.HandSize || plainMarks[text[0]] == beggar.Unknown || !symbolAt(text[beggar.HandSize:]).endsWord() {
		return hand{}, false
	}
	marks := make([]beggar.Card, beggar.HandSize)
	for i, b := range text[:beggar.HandSize] {
		if marks[i] = plainMarks[b]; marks[i] == beggar.Unknown {
			return hand{}, false
		}
	}
	h = hand{marks: marks, hyphen: true}
	return h, bytes.Count(text[:beggar.HandSize], []byte("-")) >= fewestDashes
}
