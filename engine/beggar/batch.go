package beggar

import "runtime"

// batchSize is under a millisecond's worth of games.
const batchSize = 2048

// A batch is the room to play one lot of deals in, to be used again and again.
type batch struct {
	deals   [batchSize]Deal
	results [batchSize]Result
}

// play plays the first n deals, and then lets any waiting goroutine have the processor.
func (b *batch) play(n int) []Result {
	PlayAll(b.deals[:n], b.results[:n])
	runtime.Gosched()
	return b.results[:n]
}

// A tally adds up results. It holds whole numbers only, so the order of adding cannot matter.
type tally struct{ games, endless, firstWins, cards int64 }

func (t *tally) add(results []Result) {
	sum := *t
	for i := range results {
		result := &results[i]
		if result.Endless {
			sum.endless++
			continue
		}
		sum.firstWins += int64(result.Winner - Dealer)
		sum.cards += int64(result.Cards)
	}
	sum.games += int64(len(results))
	*t = sum
}

// meanCards is the mean length of the games that end, or 0 if none does.
func (t *tally) meanCards() float64 { return float64(t.cards) / float64(max(1, t.games-t.endless)) }
