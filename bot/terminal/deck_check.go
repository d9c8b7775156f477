package terminal

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"

	"breakroom/bot/command"
	"breakroom/engine/beggar"
	"breakroom/engine/beggar/notation"
)

const (
	deckBufferSize = 64 << 10
	// decksInBatch is how many deals are handed to the engine at once, which is faster than one by one.
	decksInBatch = 256
)

// CheckDecks writes the judge's line for each deck of in. A bad deck is reported
// on errOut and the rest go on; the error at the end counts them. Like the
// judge, it plays nothing after the closing #, but a deck there is an error.
func CheckDecks(in io.Reader, out, errOut io.Writer) error {
	j := &deckJudge{in: in, out: out}
	bad, closed := 0, false
	for deck, err := range notation.Read(command.DecodeText(bufio.NewReaderSize(j, deckBufferSize))) {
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

// A deckJudge plays deals in batches. It also stands between the reader and
// the input, so that every answer is out before it waits for more.
type deckJudge struct {
	in      io.Reader
	out     io.Writer
	deals   []beggar.Deal
	results [decksInBatch]beggar.Result
	lines   []byte
	err     error // the first from out
}

func (j *deckJudge) Read(p []byte) (int, error) {
	if err := j.flush(); err != nil {
		return 0, err
	}
	return j.in.Read(p)
}

func (j *deckJudge) add(deal beggar.Deal) {
	if j.deals = append(j.deals, deal); len(j.deals) == decksInBatch {
		j.play()
	}
}

func (j *deckJudge) play() {
	results := j.results[:len(j.deals)]
	beggar.PlayAll(j.deals, results)
	for _, result := range results {
		j.lines = append(result.AppendJudgeLine(j.lines), '\n')
	}
	j.deals = j.deals[:0]
}

func (j *deckJudge) flush() error {
	j.play()
	if j.err == nil && len(j.lines) > 0 {
		if _, err := j.out.Write(j.lines); err != nil {
			j.err = fmt.Errorf("write the results: %w", err)
		}
	}
	j.lines = j.lines[:0]
	return j.err
}
