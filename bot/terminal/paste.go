package terminal

import (
	"bytes"
	"io"
)

const (
	pasteStart = "\x1b[200~"
	pasteEnd   = "\x1b[201~"
	// pastedBreak stands for a line break in the line being edited.
	pastedBreak = "↵"
)

// A pasteJoiner makes one line of each bracketed paste, since x/term takes every line break for Enter.
type pasteJoiner struct {
	keys    io.Reader
	recent  [len(pasteStart)]byte // a mark may be split between reads
	pasting bool
	joined  bytes.Buffer
}

func (j *pasteJoiner) Read(p []byte) (int, error) {
	for j.joined.Len() == 0 {
		n, err := j.keys.Read(p)
		if n == 0 {
			return 0, err
		}
		for _, key := range p[:n] {
			j.add(key)
		}
	}
	return j.joined.Read(p)
}

func (j *pasteJoiner) add(key byte) {
	copy(j.recent[:], j.recent[1:])
	j.recent[len(j.recent)-1] = key
	recent := string(j.recent[:])
	j.pasting = recent == pasteStart || j.pasting && recent != pasteEnd
	switch {
	case !j.pasting || key != '\r' && key != '\n':
		j.joined.WriteByte(key)
	case !bytes.HasSuffix(j.recent[:], []byte("\r\n")):
		j.joined.WriteString(pastedBreak)
	}
}
