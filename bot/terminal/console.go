package terminal

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"github.com/dustin/go-humanize"
	"golang.org/x/term"

	"breakroom/bot/command"
)

// A console is where lines come from and text goes: a terminal, or a script.
// It may be written to while readLine waits.
type console interface {
	io.Writer
	// prepare comes before each readLine.
	prepare(prompt string) error
	readLine() (inputLine, error)
	// release puts the terminal back as it was found, until the next prepare.
	release()
	// close leaves the terminal ready for the shell's prompt.
	close()
}

type inputLine struct {
	text   string
	unseen bool // it is not on the screen yet
}

// A completer extends the text before the cursor, or lists the ways that it could go on.
type completer func(typed string) string

func newConsole(in io.Reader, out io.Writer, complete completer) console {
	inFile, _ := in.(*os.File)
	outFile, _ := out.(*os.File)
	if isTerminal(inFile) && isTerminal(outFile) {
		return newEditor(inFile, outFile, complete)
	}
	lines := bufio.NewScanner(command.DecodeText(in))
	lines.Buffer(nil, command.MaxTextFile)
	lines.Split(scanLines)
	return &script{Writer: out, lines: lines}
}

// scanLines is bufio.ScanLines that also ends a line at a lone CR.
func scanLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	if end := bytes.IndexAny(data, "\r\n"); end >= 0 && end+1 < len(data) && data[end] == '\r' && data[end+1] != '\n' {
		return end + 1, data[:end], nil
	}
	return bufio.ScanLines(data, atEOF)
}

func isTerminal(file *os.File) bool { return file != nil && term.IsTerminal(int(file.Fd())) }

func takesStyles(out io.Writer) bool {
	file, _ := out.(*os.File)
	return isTerminal(file) && os.Getenv("NO_COLOR") == ""
}

// A script is input that nobody is typing.
type script struct {
	io.Writer
	lines *bufio.Scanner
}

func (s *script) prepare(string) error { return nil }

func (s *script) readLine() (inputLine, error) {
	switch {
	case s.lines.Scan():
		return inputLine{text: s.lines.Text(), unseen: true}, nil
	case errors.Is(s.lines.Err(), bufio.ErrTooLong):
		return inputLine{}, fmt.Errorf("the script has a line over the limit of %s", humanize.IBytes(command.MaxTextFile))
	case s.lines.Err() != nil:
		return inputLine{}, fmt.Errorf("read the script: %w", s.lines.Err())
	}
	return inputLine{unseen: true}, io.EOF
}

func (s *script) release() {}
func (s *script) close()   {}

// An editor is a prompt with line editing, history and completion.
type editor struct {
	*term.Terminal
	in, out *os.File
	found   *term.State // nil while the terminal is as it was found
}

func newLineEditor(in io.Reader, out io.Writer) *term.Terminal {
	return term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{&pasteJoiner{keys: in}, out}, "")
}

func newEditor(in, out *os.File, complete completer) *editor {
	e := &editor{in: in, out: out, Terminal: newLineEditor(in, out)}
	e.AutoCompleteCallback = func(line string, cursor int, key rune) (string, int, bool) {
		if key != '\t' {
			return "", 0, false
		}
		head := complete(line[:cursor])
		return head + line[cursor:], len(head), true
	}
	return e
}

func (e *editor) prepare(prompt string) (err error) {
	e.SetPrompt(prompt)
	if width, height, err := term.GetSize(int(e.out.Fd())); err == nil && width > 0 {
		_ = e.SetSize(width, height) // fails only when it repaints, and no line is shown yet
	}
	if e.found != nil {
		return nil
	}
	if e.found, err = term.MakeRaw(int(e.in.Fd())); err != nil {
		return fmt.Errorf("set up the terminal: %w", err)
	}
	e.SetBracketedPasteMode(true)
	return nil
}

func (e *editor) readLine() (inputLine, error) {
	// x/term ignores the keys past this many, unless the terminal marks them as a paste.
	const mostTyped = 4096
	text, err := e.ReadLine()
	if utf8.RuneCountInString(text) == mostTyped {
		return inputLine{}, command.Refuse("A typed line is cut off at %s, so I ignored that one. Pipe it in as a script.",
			command.Count(mostTyped, "character"))
	}
	return inputLine{text: strings.ReplaceAll(text, pastedBreak, "\n")}, err
}

func (e *editor) release() {
	if e.found != nil {
		e.SetBracketedPasteMode(false)
		_ = term.Restore(int(e.in.Fd()), e.found) // fails only once the terminal is gone
		e.found = nil
	}
}

func (e *editor) close() {
	e.release()
	fmt.Fprintln(e.out)
}
