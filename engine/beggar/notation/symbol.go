package notation

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A symbol is the smallest piece of text with a meaning: mostly one character.
type symbol struct {
	kind     symbolKind
	value    uint8 // of a rank or a suit: its index in rankLetters or suitLetters
	spelling spelling
	size     int // in bytes
}

type symbolKind uint8

// The kinds up to colon end a word.
const (
	endOfText symbolKind = iota
	space                // also commas, quotes, brackets and markup
	lineBreak
	hash
	slash
	colon
	hyphen
	enDash
	emDash
	questionMark
	rank
	suit
	other
)

func (s symbol) endsWord() bool { return s.kind <= colon }
func (s symbol) isDash() bool   { return s.kind >= hyphen && s.kind <= emDash }
func (s symbol) isCourt() bool  { return s.kind == rank && s.value > ten }
func (s symbol) fitsHand() bool { return s.isDash() || s.isCourt() }

const (
	rankLetters       = "23456789TJQKA"
	suitLetters       = "SHDC"
	filledSuitSigns   = "♠♥♦♣"
	hollowSuitSigns   = "♤♡♢♧"
	suitSignSize      = len("♠")
	variationSelector = "\uFE0F" // asks for the emoji form of the sign before it
	ten               = 8
)

// suitCodes are what the suit emoji become when text is copied out of a chat.
func suitCodes() [4]string { return [4]string{":spades:", ":hearts:", ":diamonds:", ":clubs:"} }

// asciiSymbols is symbolOf, worked out ahead.
var asciiSymbols = func() (symbols [utf8.RuneSelf]symbol) {
	for r := range symbols {
		symbols[r] = symbolOf(rune(r))
		symbols[r].size = 1
	}
	return symbols
}()

// symbolAt reads the symbol that text starts with.
func symbolAt(text []byte) symbol {
	if len(text) == 0 {
		return symbol{kind: endOfText}
	}
	switch text[0] {
	case '\r':
		if bytes.HasPrefix(text, []byte("\r\n")) {
			return symbol{kind: lineBreak, size: 2}
		}
	case '1':
		if bytes.HasPrefix(text, []byte("10")) {
			return symbol{kind: rank, value: ten, spelling: tenInDigits, size: 2}
		}
	case ':':
		for i, code := range suitCodes() {
			if bytes.HasPrefix(text, []byte(code)) {
				return symbol{kind: suit, value: uint8(i), spelling: filledSign, size: len(code)}
			}
		}
	}
	r, size := utf8.DecodeRune(text)
	if r < utf8.RuneSelf {
		return asciiSymbols[r]
	}
	s := symbolOf(r)
	s.size = size
	if s.kind == suit {
		if next, size := utf8.DecodeRune(text[s.size:]); unicode.Is(unicode.Variation_Selector, next) {
			s.size += size
			s.spelling |= emojiForm
		}
	}
	return s
}

func symbolOf(r rune) symbol {
	if r >= '！' && r <= '～' {
		r -= '！' - '!' // the full-width forms of ASCII
	}
	switch r {
	case ' ':
		return symbol{kind: space}
	case '\n', '\r', '\v', '\f', '\u0085', '\u2028', '\u2029':
		return symbol{kind: lineBreak}
	case '#':
		return symbol{kind: hash}
	case '/':
		return symbol{kind: slash}
	case ':':
		return symbol{kind: colon}
	case '-', '\u2010', '\u2011', '\u2012', '\u2212':
		return symbol{kind: hyphen}
	case '\u2013':
		return symbol{kind: enDash}
	case '\u2014', '\u2015':
		return symbol{kind: emDash}
	case '?':
		return symbol{kind: questionMark}
	case '`', '´', '|', '<', '>', '=', '+', '~':
		return symbol{kind: space}
	case '❤':
		r = '♥'
	}
	if s, ok := halfOfCard(r); ok {
		return s
	}
	if unicode.IsSpace(r) || unicode.IsPunct(r) || unicode.Is(unicode.Cf, r) {
		return symbol{kind: space}
	}
	return symbol{kind: other}
}

func halfOfCard(r rune) (s symbol, ok bool) {
	if r >= utf8.RuneSelf {
		if i := strings.IndexRune(filledSuitSigns, r); i >= 0 {
			return symbol{kind: suit, value: uint8(i / suitSignSize), spelling: filledSign}, true
		}
		i := strings.IndexRune(hollowSuitSigns, r)
		return symbol{kind: suit, value: uint8(i / suitSignSize), spelling: hollowSign}, i >= 0
	}
	letter := unicode.ToUpper(r)
	var lower spelling
	if letter != r {
		lower = lowerRank | lowerSuit
	}
	if i := strings.IndexRune(rankLetters, letter); i >= 0 {
		return symbol{kind: rank, value: uint8(i), spelling: lower & lowerRank}, true
	}
	i := strings.IndexRune(suitLetters, letter)
	return symbol{kind: suit, value: uint8(i), spelling: lower & lowerSuit}, i >= 0
}
