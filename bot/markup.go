package bot

import (
	"strings"
	"unicode"

	"breakroom/bot/command"
	"breakroom/engine/ids"
)

// markup writes a text in Discord's Markdown, so that every string in it shows as it is.
func markup(text command.Text) string {
	var out markupWriter
	out.Grow(512)
	for i, line := range text {
		if i > 0 {
			out.WriteByte('\n')
		}
		out.line(line)
	}
	return out.String()
}

type markupWriter struct{ strings.Builder }

// line joins neighbouring spans of one style first. Apart, their marks would
// run together, and each half of a link or mention would look harmless.
func (w *markupWriter) line(line command.Line) {
	var run command.Span
	for _, span := range line {
		span.Style = drawable(span)
		switch {
		case span.Content == "":
		case span.Style == run.Style && span.Style != command.BlockStyle && span.Style != command.ChannelStyle:
			run.Content += span.Content
		default:
			w.span(run)
			run = span
		}
	}
	w.span(run)
}

// drawable gives up a style that cannot hold the content exactly. Nothing can be escaped inside code.
func drawable(span command.Span) command.Style {
	switch style, content := span.Style, span.Content; {
	case strings.TrimSpace(content) == "",
		style == command.CodeStyle && strings.ContainsAny(content, "`\r\n"),
		style == command.BlockStyle && strings.Contains(content, "```"),
		style == command.ChannelStyle && parseID[ids.Channel](content) == 0:
		return command.PlainStyle
	case style == command.HeadingStyle && strings.Contains(content, "#"): // a heading drops them at its end
		return command.BoldStyle
	default:
		return style
	}
}

func (w *markupWriter) span(span command.Span) {
	switch span.Style {
	case command.CodeStyle:
		w.between("`", span.Content, "`")
	case command.BlockStyle:
		w.between("```\n", span.Content, "\n```")
	case command.ChannelStyle:
		w.between("<#", span.Content, ">")
	default:
		for row := range strings.Lines(span.Content) {
			w.row(span.Style, row)
		}
	}
}

func (w *markupWriter) between(open, content, shut string) {
	w.WriteString(open)
	w.WriteString(content)
	w.WriteString(shut)
}

// row writes up to one line of a span. Space at its ends stays outside the style's marks.
func (w *markupWriter) row(style command.Style, row string) {
	words := strings.TrimSpace(row)
	before, after, _ := strings.Cut(row, words)
	w.WriteString(before)
	written := strings.TrimRight(w.String(), " \t")
	startsLine := written == "" || written[len(written)-1] == '\n'
	shut := ""
	switch {
	case words == "":
	case style == command.BoldStyle:
		w.WriteString("**")
		shut = "**"
	case style == command.HeadingStyle && startsLine:
		w.WriteString("### ")
	case style == command.NoteStyle && startsLine:
		w.WriteString("-# ")
	}
	w.escape(words, startsLine || style != command.PlainStyle)
	w.between(shut, after, "")
}

// escape puts a backslash before each character that Discord would act on, and no others.
func (w *markupWriter) escape(s string, startsLine bool) {
	mark := -1
	if startsLine {
		mark = lineMark(s)
	}
	for i := range len(s) {
		if i == mark || isMark(s[:i], s[i], s[i+1:]) {
			w.WriteByte('\\')
		}
		w.WriteByte(s[i])
		if s[i] == '\r' { // a line break to Discord
			rest := strings.TrimLeft(s[i+1:], " \t")
			mark = len(s) - len(rest) + lineMark(rest)
		}
	}
}

// lineMark finds what would make a line a heading, a quote or a list's item. Without one it returns the line's length.
func lineMark(line string) int {
	endsWord := func(rest string) bool { return rest == "" || rest[0] <= ' ' }
	switch afterNumber := strings.TrimLeft(line, "0123456789"); {
	case line == "":
	case line[0] == '>', line[0] == '#' && endsWord(strings.TrimLeft(line, "#")), line[0] == '-' && endsWord(strings.TrimPrefix(line[1:], "#")):
		return 0
	case afterNumber != line && strings.HasPrefix(afterNumber, ".") && endsWord(afterNumber[1:]):
		return len(line) - len(afterNumber)
	}
	return len(line)
}

// isMark reports whether c, between its neighbours, would format, link or mention.
func isMark(before string, c byte, after string) bool {
	switch c {
	case '\\', '*', '_', '`':
		return true
	case '~', '|':
		return after != "" && after[0] == c || before != "" && before[len(before)-1] == c
	case '<': // mentions, timestamps, custom emoji and links
		return after != "" && after[0] != ' '
	case '(':
		return strings.HasSuffix(before, "]")
	case '@':
		return strings.HasPrefix(after, "everyone") || strings.HasPrefix(after, "here")
	case ':':
		rest := strings.TrimLeftFunc(after, inEmojiName)
		return strings.HasPrefix(after, "/") || rest != after && strings.HasPrefix(rest, ":")
	case '.': // invites and gifts are links even without a scheme
		return after != "" && after[0] > ' ' && (hasSuffixFold(before, "discord") || hasSuffixFold(before, "discordapp"))
	}
	return false
}

func inEmojiName(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || r == '+' || r == '-'
}

func hasSuffixFold(s, suffix string) bool {
	return len(s) >= len(suffix) && strings.EqualFold(s[len(s)-len(suffix):], suffix)
}
