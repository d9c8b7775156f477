package rating

import (
	"flag"
	"fmt"
	"iter"
	"math"
	"slices"
	"testing"
)

var tune = flag.Bool("tune", false, "tune every method afresh, and print the figures of docs/ratings.md")

// Constants are chosen on one range of seeds, and judged on another.
const tuningSeed, judgingSeed = 1, 10_001

func offices(firstSeed uint64, count int) []*office {
	all := make([]*office, count)
	for i := range all {
		all[i] = simulate(firstSeed + uint64(i))
	}
	return all
}

// The rivals have the settings that TestTune finds best.
func TestRatingsBeatEloAndShareWon(t *testing.T) {
	judging := offices(judgingSeed, 12)
	ours := measure(wengLinWith(beta, tau), judging)
	for name, rival := range map[string]method{
		"Elo at its best log-loss": eloWith(4.5, 4.5, 0),
		"Elo at its best ranking":  eloWith(3, 3, 0),
		"share won":                shareWith(20, 3.75),
	} {
		theirs := measure(rival, judging)
		if mean(ours.logLoss) >= mean(theirs.logLoss) || mean(ours.rank) <= mean(theirs.rank) {
			t.Errorf("log-loss %.4f and rank correlation %.3f; %s has %.4f and %.3f",
				mean(ours.logLoss), mean(ours.rank), name, mean(theirs.logLoss), mean(theirs.rank))
		}
	}
	if off := ours.calibrationError(); off > 0.01 {
		t.Errorf("chances are off by %.1f%%", 100*off)
	}
	if right := placedRightly(judging, SettledAfter); right < 0.8 {
		t.Errorf("a rating that has just settled is on the right side of %.0f%% of the others", 100*right)
	}
}

// afterEachLunch yields our ratings as they stand, and the truth.
func afterEachLunch(o *office) iter.Seq2[rater, []colleague] {
	return func(yield func(rater, []colleague) bool) {
		r := wengLinWith(beta, tau)(int(o.hired) + 1)
		for _, lunch := range o.lunches {
			for _, p := range lunch.points {
				r.rate(p)
			}
			if !yield(r, lunch.staff) {
				return
			}
		}
	}
}

// placedRightly takes each player after the lunch in which they pass so many
// points, and returns how often they rank on the right side of an old hand.
func placedRightly(offices []*office, points int) float64 {
	const oldHand = 1000
	var right, pairs float64
	for _, o := range offices {
		passed := make([]bool, o.hired+1)
		for r, staff := range afterEachLunch(o) {
			for _, c := range staff {
				if c.points < points || passed[c.number] {
					continue
				}
				passed[c.number] = true
				for _, other := range staff {
					if other.points >= oldHand && other.number != c.number {
						pairs++
						if r.standing(c.number) > r.standing(other.number) == (c.skill() > other.skill()) {
							right++
						}
					}
				}
			}
		}
	}
	return right / pairs
}

type candidate struct {
	name string
	method
}

// grids returns the settings that are tried for each method.
func grids() [][]candidate {
	var ours, plainElo, chessElo, shares []candidate
	for _, beta := range []float64{25.0 / 6, 12, 20, 24, 28, 32, 36, 40, 48} {
		for _, tau := range []float64{0.005, 0.01, 0.02, 0.04, 25.0 / 300} {
			ours = append(ours, candidate{fmt.Sprintf("Weng-Lin, β %.3g, τ %.2g", beta, tau), wengLinWith(beta, tau)})
		}
	}
	for _, k := range []float64{1, 2, 2.5, 3, 3.5, 4, 4.5, 5, 6, 8, 16, 32} {
		plainElo = append(plainElo, candidate{fmt.Sprintf("Elo, K %v", k), eloWith(k, k, 0)})
	}
	for _, k := range []float64{2, 3, 4} {
		for _, firstK := range []float64{8, 12, 16, 20} {
			for _, points := range []int{50, 100, 200, 400} {
				chessElo = append(chessElo, candidate{fmt.Sprintf("Elo, K %v after %d points at %v", k, points, firstK), eloWith(k, firstK, points)})
			}
		}
	}
	for _, prior := range []float64{0.5, 5, 10, 20, 40, 80} {
		for _, slope := range []float64{3, 3.25, 3.5, 3.75, 4} {
			shares = append(shares, candidate{fmt.Sprintf("Share won, prior %v, slope %v", prior, slope), shareWith(prior, slope)})
		}
	}
	return [][]candidate{ours, plainElo, chessElo, shares}
}

func TestTune(t *testing.T) {
	if !*tune {
		t.Skip("takes half a minute; run with -tune -v")
	}
	tuning, judging := offices(tuningSeed, 40), offices(judgingSeed, 200)
	ours := measure(wengLinWith(beta, tau), judging)
	report := func(why string, c candidate) {
		s := measure(c.method, judging)
		loss, lossError := difference(s.logLoss, ours.logLoss)
		rank, rankError := difference(s.rank, ours.rank)
		t.Logf("%-13s  %-32s  log-loss %.4f (%+.5f ± %.5f)  calibration %.2f%%  rank %.3f (%+.4f ± %.4f)",
			why, c.name, mean(s.logLoss), loss, lossError, 100*s.calibrationError(), mean(s.rank), rank, rankError)
	}
	report("in use", candidate{fmt.Sprintf("Weng-Lin, β %v, τ %v", beta, tau), wengLinWith(beta, tau)})
	report("whole matches", candidate{"Weng-Lin, β 25/6, τ 25/300", wengLinWith(25.0/6, 25.0/300)})
	for _, grid := range grids() {
		var losses, ranks []float64
		for _, c := range grid {
			s := measure(c.method, tuning)
			losses, ranks = append(losses, mean(s.logLoss)), append(ranks, mean(s.rank))
		}
		report("best log-loss", grid[slices.Index(losses, slices.Min(losses))])
		report("best ranking", grid[slices.Index(ranks, slices.Max(ranks))])
	}
	t.Logf("log-loss of the true chances %.4f, of a coin %.4f", trueLogLoss(judging), math.Ln2)
	for _, b := range ours.bins {
		t.Logf("favourites given %.1f%% won %.1f%% of %.0f points", 100*b.promised/b.points, 100*b.won/b.points, b.points)
	}
	for _, points := range []int{25, 50, 100, 150, 200, 400, 800} {
		t.Logf("after %d points, on the right side of %.0f%% of old hands", points, 100*placedRightly(tuning, points))
	}
	t.Logf("the best and worst shown ratings end up %.0f apart", shownRange(judging))
}

func trueLogLoss(offices []*office) float64 {
	var byOffice []float64
	for _, o := range offices {
		var losses []float64
		for _, lunch := range o.lunches {
			for _, p := range lunch.points {
				losses = append(losses, -math.Log(p.chance))
			}
		}
		byOffice = append(byOffice, mean(losses))
	}
	return mean(byOffice)
}

func shownRange(offices []*office) float64 {
	var ranges []float64
	for _, o := range offices {
		var shown []int
		for r, staff := range afterEachLunch(o) {
			shown = shown[:0]
			for _, c := range staff {
				shown = append(shown, Rating{Mu: r.standing(c.number)}.Shown())
			}
		}
		ranges = append(ranges, float64(slices.Max(shown)-slices.Min(shown)))
	}
	return mean(ranges)
}
