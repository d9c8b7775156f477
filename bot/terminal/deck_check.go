package terminal

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"

	"breakroom/bot/command"
	"breakroom/engine/beggar"
	"breakroom/engine/beggar/notation"
)

const (
	deckBufferSize = 256 << 10
	// decksInBatch is how many deals are handed to the engine at once, which is faster than one by one.
	decksInBatch = 2048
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

// A deckJudge plays deals in batches, each while the next is being read. It also
// stands between the reader and the input, so that no answer waits for more input.
type deckJudge struct {
	in      io.Reader
	waiting []beggar.Deal

	// The rest belongs to the batch in play, until busy has been waited for.
	busy    sync.WaitGroup
	playing []beggar.Deal
	results [decksInBatch]beggar.Result
	lines   []byte
	out     io.Writer
	err     error // the first from out
}

func (j *deckJudge) Read(p []byte) (int, error) {
	if err := j.startBatch(); err != nil {
		return 0, err
	}
	return j.in.Read(p)
}

func (j *deckJudge) add(deal beggar.Deal) {
	if j.waiting = append(j.waiting, deal); len(j.waiting) == decksInBatch {
		_ = j.startBatch() // the next Read returns the error
	}
}

// startBatch starts on the waiting deals, once those before them are answered.
func (j *deckJudge) startBatch() error {
	j.busy.Wait()
	j.playing, j.waiting = j.waiting, j.playing[:0]
	err := j.err
	if err == nil && len(j.playing) > 0 {
		j.busy.Go(j.answer)
	}
	return err
}

func (j *deckJudge) answer() {
	results := j.results[:len(j.playing)]
	beggar.PlayAll(j.playing, results)
	j.lines = j.lines[:0]
	for _, result := range results {
		j.lines = append(result.AppendJudgeLine(j.lines), '\n')
	}
	if _, err := j.out.Write(j.lines); err != nil {
		j.err = fmt.Errorf("write the results: %w", err)
	}
}

// flush returns once every deal so far is answered.
func (j *deckJudge) flush() error {
	_ = j.startBatch()
	j.busy.Wait()
	return j.err
}
