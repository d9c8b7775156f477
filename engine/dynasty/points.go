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
			if betweenPoints(r) {
				break
			}
			var point Points
			if point, size = rarePoint(typed[at:]); size == 0 {
				return "", notAPoint(typed, at)
			}
			points.WriteString(string(point))
		}
		at += size
	}
	if points.Len() == 0 {
		return "", mistake("The score has no points. Write W or B for each, as in WWB.")
	}
	return Points(points.String()), nil
}

// rareSpellings lists a word before the letter that it starts with. Discord
// sends an emoji's name when the emoji was not picked from its menu.
var rareSpellings = [...][]string{
	White: {"ｗｈｉｔｅ", "ｗ", ":white_circle:", ":white_large_square:"},
	Black: {"ｂｌａｃｋ", "ｂ", ":black_circle:", ":black_large_square:"},
}

// rarePoint returns the point that s starts with, and its length, which is 0 if there is none.
func rarePoint(s string) (Points, int) {
	for side, spellings := range rareSpellings {
		for _, spelling := range spellings {
			if size := wordAt(s, spelling); size > 0 {
				return Side(side).Point(), size
			}
		}
	}
	return "", 0
}

func notAPoint(typed string, at int) error {
	r, size := utf8.DecodeRuneInString(typed[at:])
	within := ""
	if word := wordAround(typed, at); unicode.IsLetter(r) && len(word) > size {
		within = fmt.Sprintf(", in %q,", word)
	}
	return mistake("%q at position %d of the score%s is not a point. Write W or B for each, as in WWB.",
		string(r), utf8.RuneCountInString(typed[:at])+1, within)
}

// wordAround returns the letters on both sides of an offset, cut short as a whole score may be one word.
func wordAround(s string, at int) string {
	const reach = 12
	before := s[len(strings.TrimRightFunc(s[:at], unicode.IsLetter)):at]
	after := s[at : len(s)-len(strings.TrimLeftFunc(s[at:], unicode.IsLetter))]
	if tail := []rune(before[max(0, len(before)-(reach+1)*utf8.UTFMax):]); len(tail) > reach {
		before = "…" + string(tail[len(tail)-reach:])
	}
	if head := fmt.Sprintf("%.*s", reach, after); head != after {
		after = head + "…"
	}
	return before + after
}

// wordAt returns the length of word if s starts with it, and otherwise 0.
func wordAt(s, word string) int {
	if len(s) >= len(word) && strings.EqualFold(s[:len(word)], word) {
		return len(word)
	}
	return 0
}

func betweenPoints(r rune) bool {
	return isBlank(r) || isListSeparator(r) || strings.ContainsRune("/`.|[](){}／．。｜［］（）", r) ||
		unicode.In(r, unicode.Dash, unicode.Quotation_Mark, unicode.Variation_Selector)
}
