package dynasty

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// MaxNameLength is the most characters in a name.
const MaxNameLength = 64

// CleanName returns a name on one line, with single spaces, and without the
// control characters that would disturb the text around it.
func CleanName(name string) string {
	name = strings.Map(func(r rune) rune {
		switch {
		case isBlank(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, name)
	return strings.Join(strings.Fields(name), " ")
}

// ParseName cleans a typed name, and refuses an empty or overlong one.
func ParseName(typed string) (string, error) {
	name := CleanName(typed)
	switch length := utf8.RuneCountInString(name); {
	case length == 0:
		return "", mistake("A name is empty. Mention a member, or type a guest's name.")
	case length > MaxNameLength:
		return "", mistake("The name \"%.20s…\" has %d characters; the limit is %d.", name, length, MaxNameLength)
	case strings.ContainsRune(name, utf8.RuneError):
		return "", mistake("The name \"%s\" has a character that I cannot read. Save the text as UTF-8.", name)
	}
	return name, nil
}

// FitName makes a name that nobody can be asked to retype, such as an account's, clean and short enough.
func FitName(name string) string { return CleanName(truncate(CleanName(name), MaxNameLength)) }

// FoldName returns what is equal in two spellings of one name, whatever their case.
func FoldName(name string) string { return norm.NFC.String(cases.Fold().String(name)) }

// isBlank takes in the zero-width space and the byte order mark, which pasting leaves behind.
func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }

func isLineBreak(r rune) bool { return r == '\n' || r == '\r' || r == '\u2028' }

func isListSeparator(r rune) bool { return strings.ContainsRune(",;，；、", r) }

// isPadding takes in the separators that a spreadsheet writes for empty cells.
func isPadding(r rune) bool { return isBlank(r) || isListSeparator(r) }
