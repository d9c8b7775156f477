package terminal

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"

	"breakroom/bot/command"
	"breakroom/engine/beggar/notation"
)

const deckBufferSize = 256 << 10

// CheckDecks writes the judge's line for each deck of in. A bad deck is reported
// on errOut and the rest go on; the error at the end counts them. Like the
// judge, it plays nothing after the closing #, but a deck there is an error. So
// is an input with neither a deck nor a #, such as a failed export leaves.
func CheckDecks(in io.Reader, out, errOut io.Writer) error {
	j := &deckJudge{in: in, out: out}
	bad, closed, empty := 0, false, true
	for deck, err := range notation.Read(command.DecodeText(bufio.NewReaderSize(j, deckBufferSize))) {
		empty = false
		if err == nil && !closed {
			j.add(deck.Deal)
			continue
		}
		if err := j.flush(); err != nil {
			return err
		}
		mistake, isMistake := errors.AsType[*notation.Mistake](err)
		switch {
		case errors.Is(err, notation.ErrClosed):
			closed = true
			if file, _ := in.(*os.File); isTerminal(file) {
				return badDecks(bad) // whoever typed the # expects it to end there
			}
		case err != nil && !isMistake:
			return fmt.Errorf("read the decks: %w", err)
		case closed && isMistake:
			return afterClosingMark(mistake.Line)
		case closed:
			return afterClosingMark(deck.Line)
		case mistake.Number == 0:
			return mistake
		default:
			bad++
			fmt.Fprintln(errOut, Printable(mistake.Error()))
		}
	}
	if err := j.flush(); err != nil {
		return err
	}
	if empty && !j.sawHash {
		return errors.New("there is no deck in the input")
	}
	return badDecks(bad)
}

func afterClosingMark(line int) error {
	return fmt.Errorf("line %d: cards follow the closing #, and were not checked; remove the # to check them", line)
}

func badDecks(count int) error {
	if count == 0 {
		return nil
	}
	return fmt.Errorf("%s could not be read", command.Count(count, "deck"))
}
