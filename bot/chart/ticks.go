package chart

import (
	"math"
	"strconv"
	"time"

	"gonum.org/v1/plot"

	"breakroom/bot/command"
)

// wholeTicks marks round counts, and no more of them than a phone has room for side by side.
func wholeTicks(from, to float64) []plot.Tick {
	if to >= 1000 {
		return roundTicks(from, to, 4, command.Number)
	}
	return roundTicks(from, to, 6, command.Number)
}

// ratingTicks writes ratings as text does, without a comma.
func ratingTicks(from, to float64) []plot.Tick { return roundTicks(from, to, 6, strconv.Itoa) }

func roundTicks(from, to, mostGaps float64, label func(int) string) []plot.Tick {
	step := roundUp((to - from) / mostGaps)
	var ticks []plot.Tick
	for value := math.Ceil(from/step) * step; value <= to; value += step {
		ticks = append(ticks, plot.Tick{Value: value, Label: label(int(value))})
	}
	return ticks
}

// roundUp returns the first of 1, 2, 5, 10, 20, 50… that reaches n.
func roundUp(n float64) float64 {
	for power := 1.0; ; power *= 10 {
		for _, digit := range []float64{1, 2, 5} {
			if digit*power >= n {
				return digit * power
			}
		}
	}
}

// A calendarStep is the distance between ticks on an axis of time, and how they are written.
type calendarStep struct {
	months, days, minutes int
	layout                string
}

const (
	secondsPerDay   = 24 * 60 * 60
	secondsPerMonth = secondsPerDay * 365.25 / 12
	mostTimeGaps    = 4
)

func calendarStepFor(seconds float64) calendarStep {
	for _, step := range []calendarStep{
		{minutes: 5, layout: "15:04"}, {minutes: 15, layout: "15:04"}, {minutes: 60, layout: "15:04"},
		{minutes: 180, layout: "Mon 15:04"}, {minutes: 360, layout: "Mon 15:04"},
		{days: 1, layout: "2 Jan"}, {days: 2, layout: "2 Jan"}, {days: 7, layout: "2 Jan"}, {days: 14, layout: "2 Jan"},
		{months: 1, layout: "Jan 2006"}, {months: 3, layout: "Jan 2006"}, {months: 6, layout: "Jan 2006"},
	} {
		if seconds <= mostTimeGaps*float64(step.months*secondsPerMonth+step.days*secondsPerDay+step.minutes*60) {
			return step
		}
	}
	return calendarStep{months: 12 * int(roundUp(seconds/(mostTimeGaps*12*secondsPerMonth))), layout: "2006"}
}

// calendarTicks marks round hours, days, months or years on an axis of Unix seconds.
func calendarTicks(zone *time.Location) plot.TickerFunc {
	return func(from, to float64) []plot.Tick {
		step := calendarStepFor(to - from)
		year, month, day := time.Unix(int64(from), 0).In(zone).Date()
		if step.months > 0 {
			month, day = time.January, 1
		}
		var ticks []plot.Tick
		for i := 0; ; i++ {
			at := time.Date(year, month+time.Month(i*step.months), day+i*step.days, 0, i*step.minutes, 0, 0, zone)
			switch value := float64(at.Unix()); {
			case value > to:
				return ticks
			case value >= from:
				ticks = append(ticks, plot.Tick{Value: value, Label: at.Format(step.layout)})
			}
		}
	}
}
