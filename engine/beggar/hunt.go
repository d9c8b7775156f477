package beggar

import (
	"context"
	"math/rand/v2"
)

// HuntOptions says how long to hunt, and how.
type HuntOptions struct {
	Seed     uint64
	Games    int64            // 0 hunts until the context ends
	Workers  int              // 0 uses every core
	Progress func(HuntResult) // if set, gets the result so far several times a second, on Hunt's own goroutine
}

// A HuntResult is what a hunt has found.
type HuntResult struct {
	Games     int64
	Best      Deal    // the longest game that ends; of equals, the first dealt
	Result    Result  // of Best; Cards is 0 if no game was played
	MeanCards float64 // over the games that end
	Endless   []Deal  // every endless deal met, in the order dealt
}

// Hunt plays shuffled deals in search of a long game. When ctx ends it returns the best so far.
func Hunt(ctx context.Context, options HuntOptions) HuntResult {
	var found HuntResult
	random := rand.New(rand.NewPCG(options.Seed, 0))
	for ctx.Err() == nil && (options.Games == 0 || found.Games < options.Games) {
		deal, _ := complete(nil, nil, random)
		result := Play(deal)
		found.Games++
		if result.Endless {
			found.Endless = append(found.Endless, deal)
			continue
		}
		found.MeanCards += (float64(result.Cards) - found.MeanCards) / float64(found.Games-int64(len(found.Endless)))
		if result.Cards > found.Result.Cards {
			found.Best, found.Result = deal, result
		}
		if options.Progress != nil && found.Games%10000 == 0 {
			options.Progress(found)
		}
	}
	return found
}
