package beggar

import (
	"math"
	"testing"
)

func TestShorterShareRisesFromNoneAndNeverReachesAll(t *testing.T) {
	before := ShorterShare(-1)
	if before != 0 {
		t.Errorf("starts at %v", before)
	}
	for cards := range 20_000 {
		share := ShorterShare(cards)
		if share < before || share >= 1 {
			t.Fatalf("%v at %d cards, after %v", share, cards, before)
		}
		before = share
	}
}

func TestShorterShareHasTheKnownMedianAndTail(t *testing.T) {
	if below, through := ShorterShare(192), ShorterShare(193); below > 0.5 || through < 0.5 {
		t.Errorf("the median is not 192: %v are shorter and %v no longer", below, through)
	}
	for _, cards := range []int{600, len(gamesLasting) - 70, 4000} {
		if left := (1 - ShorterShare(cards+142)) / (1 - ShorterShare(cards)); math.Abs(left-0.5) > 0.02 {
			t.Errorf("%.3f of the games of %d cards last another 142, want half", left, cards)
		}
	}
}
