package command

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/bidi"
)

// Text is the lines of a message. Handlers never write markup: every string in
// a Text is shown exactly as it is, and each transport escapes it and draws the
// styles in its own way. So users' text is safe anywhere in it.
type Text []Line

// A Line is a row of spans. An empty one is a blank line.
type Line []Span

// A Span is a string in one style.
type Span struct {
	Style   Style
	Content string
}

// Style is the look of a span.
type Style int

// The styles. A heading, a note and a block each take a whole line.
const (
	PlainStyle Style = iota
	BoldStyle
	CodeStyle
	HeadingStyle
	NoteStyle
	BlockStyle   // code to copy; may hold line breaks
	ChannelStyle // Content is a channel's ID
)

// Plain formats ordinary text.
func Plain(format string, args ...any) Span { return Span{PlainStyle, fmt.Sprintf(format, args...)} }

// Bold formats text that stands out.
func Bold(format string, args ...any) Span { return Span{BoldStyle, fmt.Sprintf(format, args...)} }

// Heading formats a title.
func Heading(format string, args ...any) Span {
	return Span{HeadingStyle, fmt.Sprintf(format, args...)}
}

// Note formats small print.
func Note(format string, args ...any) Span { return Span{NoteStyle, fmt.Sprintf(format, args...)} }

// Code is a few words in code type.
func Code(content string) Span { return Span{CodeStyle, content} }

// Block is lines in code type, for copying.
func Block(content string) Span { return Span{BlockStyle, content} }

// Say returns a text of one plain line.
func Say(format string, args ...any) Text { return Text{{Plain(format, args...)}} }

// Add appends one line.
func (t *Text) Add(spans ...Span) { *t = append(*t, spans) }

// Addf appends one plain line.
func (t *Text) Addf(format string, args ...any) { t.Add(Plain(format, args...)) }

// String returns the text without its styles.
func (t Text) String() string {
	var b strings.Builder
	for i, line := range t {
		if i > 0 {
			b.WriteByte('\n')
		}
		for _, span := range line {
			b.WriteString(span.Content)
		}
	}
	return b.String()
}

// Isolate keeps a right-to-left name from reordering the words and numbers around it.
func Isolate(name string) string {
	for _, r := range name {
		if r < utf8.RuneSelf {
			continue
		}
		if props, _ := bidi.LookupRune(r); props.Class() == bidi.R || props.Class() == bidi.AL {
			return "\u2068" + name + "\u2069"
		}
	}
	return name
}

// Quote returns the start of something that a user typed, to cite in a message.
func Quote(typed string) string { return `"` + Isolate(Shorten(typed, 70)) + `"` }

// Shorten cuts s to at most the given number of characters, and marks the cut.
func Shorten(s string, most int) string {
	if utf8.RuneCountInString(s) <= most {
		return s
	}
	return fmt.Sprintf("%.*s…", most-1, s)
}
