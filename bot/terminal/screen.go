package terminal

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"breakroom/bot/command"
)

// A screen draws messages, and remembers those that can still be pressed.
type screen struct {
	styled   bool
	filesDir string

	mu       sync.Mutex // progress and completion come from goroutines of their own
	out      io.Writer
	messages []*message // oldest first
}

const indent = "  "

// show draws a reply and those that follow it. The origin is the message whose control led to it, if any.
func (s *screen) show(reply command.Reply, origin *message) {
	var text command.Text
	if reply.Private {
		text.Add(command.Note("(only you can see this)"))
	}
	text = append(text, reply.Text...)
	for _, file := range reply.Files {
		if path, err := saveFile(s.filesDir, file); err != nil {
			text.Add(command.Bold("Could not save %s: %v", file.Name, err))
		} else {
			text.Add(command.Note("Saved %s", path))
		}
	}
	shown, controls := newMessage(reply.Rows)
	s.print(append(text, controls...))

	if !reply.Replace {
		origin = nil
	}
	s.remember(shown, origin)
	for _, next := range reply.Then {
		s.show(next, nil)
	}
}

// print draws text, and a blank line after it.
func (s *screen) print(text command.Text) { s.write(s.render(text) + "\n") }

// echo shows a script's line as if it had been typed.
func (s *screen) echo(prompt, line string) {
	const mostEchoed = 500
	if strings.TrimSpace(line) != "" {
		s.write(Printable(prompt+command.Shorten(line, mostEchoed)) + "\n")
	}
}

func (s *screen) write(drawn string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	fmt.Fprint(s.out, drawn)
}

// render indents every line, so that no text can pass for a prompt.
func (s *screen) render(text command.Text) string {
	var drawn strings.Builder
	for _, line := range text {
		if len(line) > 0 {
			drawn.WriteString(indent)
		}
		for _, span := range line {
			if span.Style == command.ChannelStyle {
				span.Content = channelName
			}
			parts := strings.Split(strings.TrimSuffix(span.Content, "\n"), "\n")
			for i, part := range parts {
				parts[i] = s.styleAs(span.Style, Printable(part))
			}
			drawn.WriteString(strings.Join(parts, "\n"+indent))
		}
		drawn.WriteByte('\n')
	}
	return drawn.String()
}

func (s *screen) styleAs(style command.Style, content string) string {
	const bold, dim, cyan, reset = "\x1b[1m", "\x1b[2m", "\x1b[36m", "\x1b[0m"
	if !s.styled {
		return content
	}
	switch style {
	case command.BoldStyle, command.HeadingStyle:
		return bold + content + reset
	case command.NoteStyle:
		return dim + content + reset
	case command.CodeStyle, command.BlockStyle, command.ChannelStyle:
		return cyan + content + reset
	default:
		return content
	}
}

// saveFile never overwrites: a second recap.png becomes 2-recap.png.
func saveFile(dir string, file command.File) (path string, err error) {
	if err := os.MkdirAll(filepath.Clean(dir), 0o700); err != nil {
		return "", err
	}
	name := filepath.Base(file.Name)
	path = filepath.Join(dir, name)
	for next := 2; ; next++ {
		saved, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if errors.Is(err, fs.ErrExist) {
			path = filepath.Join(dir, fmt.Sprintf("%d-%s", next, name))
			continue
		}
		if err != nil {
			return "", err
		}
		_, err = saved.Write(file.Content)
		return path, errors.Join(err, saved.Close())
	}
}
