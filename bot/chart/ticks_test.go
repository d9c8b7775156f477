package chart

import (
	"slices"
	"testing"
	"time"

	"gonum.org/v1/plot"
	"pgregory.net/rapid"
)

func TestTicksAreRound(t *testing.T) {
	tokyo := time.FixedZone("Tokyo", 9*60*60)
	from := float64(time.Date(2026, 3, 2, 3, 10, 0, 0, time.UTC).Unix())
	for _, axis := range []struct {
		ticks []plot.Tick
		want  []string
	}{
		{wholeTicks(0, 1), []string{"0", "1"}},
		{wholeTicks(-0.5, 35.5), []string{"0", "10", "20", "30"}},
		{wholeTicks(0, 3000), []string{"0", "1,000", "2,000", "3,000"}},
		{ratingTicks(870, 1340), []string{"900", "1000", "1100", "1200", "1300"}},
		{calendarTicks(tokyo)(from, from+40*60), []string{"12:15", "12:30", "12:45"}},
		{calendarTicks(tokyo)(from, from+3*secondsPerDay), []string{"3 Mar", "4 Mar", "5 Mar"}},
		{calendarTicks(tokyo)(from, from+8*secondsPerMonth), []string{"Apr 2026", "Jul 2026", "Oct 2026"}},
		{calendarTicks(tokyo)(from, from+36*secondsPerMonth), []string{"2027", "2028", "2029"}},
	} {
		var labels []string
		for _, tick := range axis.ticks {
			labels = append(labels, tick.Label)
		}
		if !slices.Equal(labels, axis.want) {
			t.Errorf("got %q, want %q", labels, axis.want)
		}
	}
}

func TestAnyAxisOfTimeHasAFewTicks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		from := rapid.Float64Range(0, 4e9).Draw(t, "from")
		span := rapid.Float64Range(2*spareSeconds, 1e11).Draw(t, "span")
		if ticks := calendarTicks(time.UTC)(from, from+span); len(ticks) < 1 || len(ticks) > mostTimeGaps+1 {
			t.Fatalf("got %v", ticks)
		}
	})
}
