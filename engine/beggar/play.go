package beggar

// Play plays a deal to its end, or until a position repeats.
func Play(deal Deal) Result {
	var g game
	g.begin(&deal)
	for g.open(); g.settle(); {
		g.open()
	}
	return g.verdict(&deal)
}

// PlayAll stores Play(deals[i]) in results[i]. Given a few hundred deals or
// more, it is about twice as fast as playing them one by one.
func PlayAll(deals []Deal, results []Result) {
	type table struct {
		game
		deal int
	}
	var room [16]table
	busy := make([]*table, min(len(room), len(deals)))
	for i := range busy {
		busy[i] = &room[i]
		busy[i].deal = i
		busy[i].begin(&deals[i])
	}
	for next := len(busy); len(busy) > 0; {
		for _, t := range busy {
			t.open()
		}
		for i := len(busy) - 1; i >= 0; i-- {
			t := busy[i]
			if t.settle() {
				continue
			}
			results[t.deal] = t.verdict(&deals[t.deal])
			if next < len(deals) {
				t.deal = next
				t.begin(&deals[next])
				next++
			} else {
				busy[i] = busy[len(busy)-1]
				busy = busy[:len(busy)-1]
			}
		}
	}
}

// verdict returns the result of a game for which settle has reported false.
func (g *game) verdict(deal *Deal) Result {
	if g.result.Winner == 0 {
		return watch(deal, func(*game) {})
	}
	return g.result
}

// watch plays a deal and remembers every position, which is slow, but finds the
// first repeat of an endless deal exactly. It shows the game after each trick.
func watch(deal *Deal, afterTrick func(*game)) Result {
	type progress struct{ cards, tricks int }
	seen := map[position]progress{}
	var g game
	for g.begin(deal); g.result.Winner == 0; afterTrick(&g) {
		result, now := g.result, g.position()
		if then, again := seen[now]; again {
			result.Endless = true
			result.Cycle.Cards, result.Cycle.Tricks = result.Cards-then.cards, result.Tricks-then.tricks
			return result
		}
		seen[now] = progress{result.Cards, result.Tricks}
		g.open()
		g.settle()
	}
	return g.result
}
