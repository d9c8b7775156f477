package terminal

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func TestAPasteIsOneInput(t *testing.T) {
	const keys = "/deck check cards:" + pasteStart + "HA\rH3\r\n\nH4\n" + pasteEnd + "\rw\r"
	for _, in := range []io.Reader{strings.NewReader(keys), iotest.OneByteReader(strings.NewReader(keys))} {
		e := &editor{Terminal: newLineEditor(in, io.Discard)}
		for _, want := range []string{"/deck check cards:HA\nH3\n\nH4\n", "w"} {
			if line, err := e.readLine(); line.text != want || err != nil {
				t.Errorf("got %q (%v), want %q", line.text, err, want)
			}
		}
	}
}
