package notation

import (
	"fmt"
	"unicode/utf8"
)

const (
	// longestWord is where a word is cut, in bytes. The cut falls between two
	// cards, so any number of decks may be run together.
	longestWord = 512
	// fewestDashes is how many it takes to make a hand of a word such as "jack".
	fewestDashes = 4
)

// A word is the text between two separators, and a count of what is in it.
type word struct {
	text   []byte
	cards  []card // a mistyped one stands for each stretch of other symbols
	faces  int    // the cards that are not mistyped
	dashes int
	courts int    // J, Q, K and A without a suit
	ranks  int    // the other ranks without a suit
	others int    // every remaining symbol
	typo   []byte // the first stretch of symbols that are neither cards nor dashes
}

// read fills w from the word that text starts with.
func (w *word) read(text []byte) {
	*w = word{cards: w.cards[:0]}
	at, typoFrom := 0, -1
	for at < longestWord {
		s := symbolAt(text[at:])
		if s.endsWord() {
			break
		}
		if c, size := cardAt(text[at:], s); size > 0 && !w.isOutOfStep(c) && !w.endsAsHand(text[at+s.size:]) {
			w.cards = append(w.cards, c)
			w.faces++
			at += size
			continue
		}
		w.count(s)
		if !s.isDash() {
			if n := len(w.cards); n == 0 || w.cards[n-1].face != mistyped {
				w.cards = append(w.cards, card{face: mistyped})
			}
			if typoFrom < 0 {
				typoFrom = at
			}
			if typoFrom+len(w.typo) == at {
				w.typo = text[typoFrom : at+s.size]
			}
		}
		at += s.size
	}
	w.text = text[:at]
}

// isOutOfStep reports whether a card after a typo is turned the other way round
// from the word's first. Then it is the halves of two cards, as 9D is in "C8X9D6".
func (w *word) isOutOfStep(c card) bool {
	return w.typo != nil && w.cards[0].face != mistyped && (c.spelling^w.cards[0].spelling)&rankFirst != 0
}

// endsAsHand reports whether a hand ends with the symbol before rest. Its last
// card and a label after it, as in "--K D --Q", are not the halves of one card.
func (w *word) endsAsHand(rest []byte) bool {
	return w.dashes >= fewestDashes && w.isHand(false) && symbolAt(rest).endsWord()
}

func (w *word) count(s symbol) {
	switch {
	case s.isDash():
		w.dashes++
	case s.isCourt():
		w.courts++
	case s.kind == rank:
		w.ranks++
	default:
		w.others++
	}
}

// strays counts the symbols that are neither cards nor dashes.
func (w *word) strays() int { return w.courts + w.ranks + w.others }

// isCards reports whether the word is cards, or many run together around a typo.
// Ordinary words hold a card or two by chance, as "deck" holds CK.
func (w *word) isCards() bool {
	return w.faces > 0 && w.strays() == 0 || w.faces >= 5 && w.faces >= w.strays()
}

// isHand reports whether the word is meant as a hand in two-hand notation, be it
// mistyped or of the wrong length. Beside a slash, a short one counts too.
func (w *word) isHand(besideSlash bool) bool {
	foreign := w.faces + w.others
	switch {
	case w.isCards():
		return false
	case foreign == 0 && besideSlash && w.dashes > 0:
		return w.dashes+w.courts > 1
	case foreign <= 2:
		return w.dashes >= fewestDashes && w.dashes+w.courts >= 9 || w.courts >= 2 && w.dashes+w.ranks >= 13
	}
	return w.courts >= 4 && w.dashes >= 8
}

// isHandCard reports whether the word is one card of a hand that is spaced out.
func (w *word) isHandCard() bool {
	return w.dashes+w.courts == 1 && w.faces+w.ranks+w.others == 0
}

func (w *word) isRank() bool { return w.courts+w.ranks == 1 && w.faces+w.dashes+w.others == 0 }

// isCardSized reports whether a word that is no card could be a slip for one.
func (w *word) isCardSized() bool { return 2*w.faces+w.strays() <= 3 }

func (w *word) isNumber() bool {
	for _, b := range w.text {
		if b < '0' || b > '9' {
			return false
		}
	}
	return true
}

// quote cites the start of what was typed, with anything unprintable escaped.
func quote(typed string) string {
	const most = 20
	if countGarbled([]byte(typed)) > 0 {
		return fmt.Sprintf("%.*q (%s)", most, typed, notText)
	}
	if utf8.RuneCountInString(typed) > most {
		typed = fmt.Sprintf("%.*s…", most, typed)
	}
	return fmt.Sprintf("%q", typed)
}
