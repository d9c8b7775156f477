package terminal

import (
	"strings"
	"unicode"
)

// Printable returns s as one line that a terminal shows and never obeys. A
// control character becomes its picture (␛, ␊), and a tab a space. Marks that
// would turn the rest of the line around are dropped, as are the isolates that
// chat needs around a name, which many terminals draw as boxes.
func Printable(s string) string {
	const pictures, deletePicture = '␀', '␡'
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case r < ' ':
			return pictures + r
		case r == '\x7f':
			return deletePicture
		case unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp):
			return unicode.ReplacementChar
		case unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, s)
}
