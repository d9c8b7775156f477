package notation

import (
	"math/bits"
	"strings"

	"breakroom/engine/beggar"
)

// A face is one of the 52 cards: its rank times four, plus its suit.
type face uint8

const (
	suitCount = len(suitLetters)
	// mistyped holds the place of a word that was probably meant as a card.
	mistyped face = beggar.PackSize
)

// value returns what the rules see of the card.
func (f face) value() beggar.Card { return faceValues[f] }

var faceValues = func() (values [256]beggar.Card) {
	for f := range packSize {
		values[f] = valueOfRank(uint8(f / suitCount))
	}
	return values
}()

func valueOfRank(rank uint8) beggar.Card { return beggar.Card(max(int(rank)-ten, 0)) }

// A faceSet has one bit for each face.
type faceSet uint64

const wholePack faceSet = 1<<beggar.PackSize - 1

func (f face) bit() faceSet  { return 1 << (f % 64) }
func (s faceSet) count() int { return bits.OnesCount64(uint64(s)) }

// A spelling is how a card was written, so that a message can write it the same way.
type spelling uint8

const (
	rankFirst spelling = 1 << iota
	lowerRank
	lowerSuit
	tenInDigits
	filledSign
	hollowSign
	emojiForm
)

// A card is a face as it was written.
type card struct {
	face     face
	spelling spelling
}

func (c card) String() string {
	r, s := int(c.face)/suitCount, int(c.face)%suitCount
	rankText, suitText := rankLetters[r:r+1], suitLetters[s:s+1]
	switch {
	case r == ten && c.spelling&tenInDigits != 0:
		rankText = "10"
	case c.spelling&lowerRank != 0:
		rankText = strings.ToLower(rankText)
	}
	switch {
	case c.spelling&filledSign != 0:
		suitText = filledSuitSigns[s*suitSignSize:][:suitSignSize]
	case c.spelling&hollowSign != 0:
		suitText = hollowSuitSigns[s*suitSignSize:][:suitSignSize]
	case c.spelling&lowerSuit != 0:
		suitText = strings.ToLower(suitText)
	}
	if c.spelling&emojiForm != 0 {
		suitText += variationSelector
	}
	if c.spelling&rankFirst != 0 {
		return rankText + suitText
	}
	return suitText + rankText
}

// cardAt reads the card that text starts with, whose first symbol is given. The
// size is 0 if there is none. No letter is both a rank and a suit, so cards that
// are run together split in one way only, whichever half comes first.
func cardAt(text []byte, first symbol) (c card, size int) {
	if first.kind != rank && first.kind != suit {
		return card{}, 0
	}
	size = first.size
	second := symbolAt(text[size:])
	if second.kind == space {
		// Emoji keyboards type "A ♠". The second half has to stand alone.
		size += second.size
		second = symbolAt(text[size:])
		if !symbolAt(text[size+second.size:]).endsWord() {
			return card{}, 0
		}
	}
	size += second.size
	c.spelling = first.spelling | second.spelling
	if first.kind == rank {
		first, second = second, first
		c.spelling |= rankFirst
	}
	if first.kind != suit || second.kind != rank {
		return card{}, 0
	}
	c.face = face(second.value*uint8(suitCount) + first.value)
	return c, size
}

// Pack returns the 52 cards in the judge's spelling, such as "HA".
func Pack() []string {
	pack := make([]string, beggar.PackSize)
	for i := range pack {
		pack[i] = card{face: face(i)}.String()
	}
	return pack
}
