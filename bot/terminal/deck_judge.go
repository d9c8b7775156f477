package terminal

import (
	"bytes"
	"fmt"
	"io"
	"sync"

	"breakroom/engine/beggar"
)

// decksInBatch is how many deals are handed to the engine at once, which is faster than one by one.
const decksInBatch = 2048

// A deckJudge plays deals in batches, each while the next is being read. It also
// stands between the reader and the input, so that no answer waits for more input.
type deckJudge struct {
	in      io.Reader
	sawHash bool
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
	n, err := j.in.Read(p)
	j.sawHash = j.sawHash || bytes.IndexByte(p[:n], '#') >= 0
	return n, err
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
