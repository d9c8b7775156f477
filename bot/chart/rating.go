package chart

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"time"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"breakroom/engine/rating"
)

// RatingAt is a player's shown rating at one time.
type RatingAt struct {
	At     time.Time
	Rating int
}

const (
	ratingHeight = 230
	// The axes reach this far past the data at least, so that a lone entry has a scale.
	spareRating  = 10
	spareSeconds = 300
	// Up to this many entries are each marked with a dot.
	mostDots = 30
)

// Rating draws a player's rating over time, oldest entry first, with the dates of the given zone.
// A level line marks the rating that everyone starts with.
func Rating(history []RatingAt, zone *time.Location) ([]byte, error) {
	if len(history) == 0 {
		return nil, errors.New("rating chart without a history")
	}
	first, last := history[0], history[len(history)-1]
	history = outline(history)
	lowest, highest := slices.MinFunc(history, byRating), slices.MaxFunc(history, byRating)

	p := newPicture(ratingHeight, "Rating, "+dates(first.At.In(zone), last.At.In(zone)))
	start := rating.New().Shown()
	p.legend(swatch{coal, "Start " + strconv.Itoa(start)}, swatch{gold, "Now " + strconv.Itoa(last.Rating)}, swatch{chalk, "Best " + strconv.Itoa(highest.Rating)})
	p.X.Min, p.X.Max = widen(first.At.Unix(), last.At.Unix(), spareSeconds)
	p.Y.Min, p.Y.Max = widen(int64(min(lowest.Rating, start)), int64(max(highest.Rating, start)), spareRating)
	p.X.Tick.Marker, p.Y.Tick.Marker = calendarTicks(zone), plot.TickerFunc(ratingTicks)
	p.Add(layer(func(c draw.Canvas, x, y func(float64) vg.Length) {
		for _, tick := range p.Y.Tick.Marker.Ticks(p.Y.Min, p.Y.Max) {
			p.box(c.Min.X, c.Max.X, y(tick.Value)-0.5, y(tick.Value)+0.5, feltLight)
		}
		p.box(c.Min.X, c.Max.X, y(float64(start))-0.75, y(float64(start))+0.75, coal)
		place := func(e RatingAt) vg.Point { return vg.Point{X: x(float64(e.At.Unix())), Y: y(float64(e.Rating))} }
		line := make([]vg.Point, len(history))
		for i, entry := range history {
			line[i] = place(entry)
			if len(history) <= mostDots {
				c.DrawGlyphNoClip(draw.GlyphStyle{Color: gold, Radius: 2.5, Shape: draw.CircleGlyph{}}, line[i])
			}
		}
		c.StrokeLines(draw.LineStyle{Color: gold, Width: 1.5}, c.ClipLinesXY(line)...)
		c.DrawGlyphNoClip(draw.GlyphStyle{Color: chalk, Radius: 5, Shape: draw.CircleGlyph{}}, place(highest))
		c.DrawGlyphNoClip(draw.GlyphStyle{Color: gold, Radius: 4, Shape: draw.CircleGlyph{}}, place(last))
	}))
	return p.encode()
}

// outline thins a long history to what the picture can show: its ends, and the
// lowest and highest entry of each stretch.
func outline(history []RatingAt) []RatingAt {
	const stretches = 150
	if len(history) <= 2*stretches {
		return history
	}
	kept := []RatingAt{history[0]}
	for stretch := range slices.Chunk(history, (len(history)+stretches-1)/stretches) {
		earlier, later := slices.MinFunc(stretch, byRating), slices.MaxFunc(stretch, byRating)
		if slices.Index(stretch, later) < slices.Index(stretch, earlier) {
			earlier, later = later, earlier
		}
		kept = append(kept, earlier, later)
	}
	return append(kept, history[len(history)-1])
}

func byRating(a, b RatingAt) int { return cmp.Compare(a.Rating, b.Rating) }

// widen returns the range of an axis with a little room around its data.
func widen(low, high, least int64) (from, to float64) {
	spare := max(least, (high-low)/25)
	return float64(low - spare), float64(high + spare)
}

func dates(from, to time.Time) string {
	const layout = "2 Jan 2006"
	if from.Format(layout) == to.Format(layout) {
		return to.Format(layout)
	}
	return from.Format(layout) + " to " + to.Format(layout)
}
