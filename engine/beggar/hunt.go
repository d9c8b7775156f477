package beggar

import (
	"context"
	"maps"
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

// HuntOptions says how long to hunt, and how.
type HuntOptions struct {
	Seed    uint64
	Games   int64 // 0 hunts until the context ends
	Workers int   // at most one runs on each core; 0 uses every core

	// Progress, if set, is given the result so far about every 130,000 games. It
	// runs on Hunt's own goroutine; a slow one misses reports and delays no worker.
	Progress func(HuntResult)
}

// A HuntResult is what a hunt has found.
type HuntResult struct {
	Games     int64
	Best      Deal    // the longest game that ends; of equals, the first dealt
	Result    Result  // of Best
	MeanCards float64 // over the games that end
	Endless   []Deal  // every endless deal met, in the order dealt
}

const batchesPerReport = 64

// Hunt plays shuffled deals in search of a long game. The result depends on the
// seed and the number of games alone. When ctx ends, Hunt finishes the batches
// in hand and returns the best so far, so even the shortest hunt finds a deal.
func Hunt(ctx context.Context, options HuntOptions) HuntResult {
	h := &hunt{seed: options.Seed, games: options.Games, reportDue: make(chan struct{}, 1)}
	if h.games == 0 {
		h.games = math.MaxInt64
	}
	workers := runtime.GOMAXPROCS(0)
	if options.Workers > 0 {
		workers = min(workers, options.Workers)
	}
	var running sync.WaitGroup
	for range workers {
		running.Go(func() { h.work(ctx) })
	}
	go func() {
		running.Wait()
		close(h.reportDue)
	}()
	for range h.reportDue {
		if options.Progress != nil {
			options.Progress(h.bag.result())
		}
	}
	return h.bag.result()
}

type hunt struct {
	seed      uint64
	games     int64
	claimed   atomic.Int64 // batches
	reportDue chan struct{}
	bag       bag
}

func (h *hunt) work(ctx context.Context) {
	wholePack, _ := newShuffler(nil, nil) // with no cards given, none can be amiss
	b := new(batch)
	for more := true; more; more = ctx.Err() == nil {
		number := h.claimed.Add(1) - 1
		size := int(min(batchSize, h.games-number*batchSize))
		if size <= 0 {
			return
		}
		wholePack.shuffle(b.deals[:size], h.seed, number)
		h.bag.add(number*batchSize, b.deals[:size], b.play(size))
		if (number+1)%batchesPerReport == 0 {
			select {
			case h.reportDue <- struct{}{}:
			default:
			}
		}
	}
}

// A bag holds what the workers have found. Deals are numbered in the order of
// the seed's shuffles, so that it does not matter which worker gets there first.
type bag struct {
	mu         sync.Mutex
	tally      tally
	best       Deal
	bestResult Result
	bestNumber int64
	endless    map[int64]Deal
}

func (b *bag) add(firstNumber int64, deals []Deal, results []Result) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.tally.add(results)
	for i := range results {
		result, number := &results[i], firstNumber+int64(i)
		switch longest := b.bestResult.Cards; {
		case result.Endless:
			if b.endless == nil {
				b.endless = map[int64]Deal{}
			}
			b.endless[number] = deals[i]
		case result.Cards > longest, result.Cards == longest && number < b.bestNumber:
			b.best, b.bestResult, b.bestNumber = deals[i], *result, number
		}
	}
}

func (b *bag) result() HuntResult {
	b.mu.Lock()
	defer b.mu.Unlock()
	found := HuntResult{Games: b.tally.games, Best: b.best, Result: b.bestResult, MeanCards: b.tally.meanCards()}
	for _, number := range slices.Sorted(maps.Keys(b.endless)) {
		found.Endless = append(found.Endless, b.endless[number])
	}
	return found
}
