package beggar

import "math"

// ShorterShare returns the share of shuffled deals that end in fewer cards, from 0 to just under 1.
// It is a rough fit to a tail that halves about every 142.
func ShorterShare(cards int) float64 {
	return min(1-math.Exp2(-float64(max(0, cards-33))/142), math.Nextafter(1, 0))
}
