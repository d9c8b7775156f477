package dynasty

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Points is who scored, in order: one letter a point, W or B.
type Points string

// Point returns one point for the side.
func (s Side) Point() Points { return [...]Points{"W", "B"}[s] }

// At returns who scored point i, counted from 0.
func (p Points) At(i int) Side {
	if p[i] == 'W' {
		return White
	}
	return Black
}

func (p Points) valid() bool { return strings.Trim(string(p), "WB") == "" }

// A Mistake is an error in what someone typed, worded for them.
type Mistake string

func (m Mistake) Error() string { return string(m) }

func mistake(format string, args ...any) error { return Mistake(fmt.Sprintf(format, args...)) }

// ParsePoints reads one or more points as people write them: letters, the words
// white and black, or circles, in any case, with punctuation among them or not.
func ParsePoints(typed string) (Points, error) {
	var points strings.Builder
	points.Grow(len(typed))
	for at := 0; at < len(typed); {
		r, size := utf8.DecodeRuneInString(typed[at:])
		switch r {
		case 'W', 'w', '⚪', '⬜':
			points.WriteByte('W')
			size = max(size, wordAt(typed[at:], "white"))
		case 'B', 'b', '⚫', '⬛':
			points.WriteByte('B')
			size = max(size, wordAt(typed[at:], "black"))
		default:
			if !betweenPoints(r) {
				return "", mistake("%q at position %d of the score is not a point. Write W or B for each, as in WWB.",
					string(r), utf8.RuneCountInString(typed[:at])+1)
			}
		}
		at += size
	}
	if points.Len() == 0 {
		return "", mistake("The score has no points. Write W or B for each, as in WWB.")
	}
	return Points(points.String()), nil
}

// wordAt returns the length of word if s starts with it, and otherwise 0.
func wordAt(s, word string) int {
	if len(s) >= len(word) && strings.EqualFold(s[:len(word)], word) {
		return len(word)
	}
	return 0
}

func betweenPoints(r rune) bool {
	return r == '/' || r == '`' || isBlank(r) || isListSeparator(r) ||
		unicode.In(r, unicode.Dash, unicode.Quotation_Mark, unicode.Variation_Selector)
}
