package chart

import (
	"errors"
	"image/color"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"breakroom/bot/command"
	"breakroom/engine/dynasty"
)

// A Session is what a timeline shows. Its From and To count the points played
// so far, so the first point runs from 0 to 1.
type Session struct {
	Names  []string
	Points int
	Stints []Stint
	Runs   []Run
}

// A Stint is one player's unbroken time on one side of the table.
type Stint struct {
	Player   int // index in Names
	From, To int
	Side     dynasty.Side
}

// A Run is one side's unbroken string of points.
type Run struct {
	From, To int
	Side     dynasty.Side
	Players  []int // indexes in Names
	Longest  bool
}

const (
	// mostRows bounds the picture's height. A session can have seen more people than it holds at once.
	mostRows = 60

	timelineFrame = 100 // the heading and the axis
	runsHeight    = 70
	roomyRow      = 24
	tightRow      = 16
	roomyRows     = 12
)

// Timeline draws each run as a bar as tall as it was long, above a row for each
// player that shows when they held the table. The key is lines for the message
// that carries the picture: they name whoever is labelled with a number.
func Timeline(s Session) (png []byte, key []string, err error) {
	if err := s.check(); err != nil {
		return nil, nil, err
	}
	rows := min(len(s.Names), mostRows)
	labels, key := nameLabels(s.Names[:rows])
	if rows < len(s.Names) {
		key = append(key, "The chart leaves out the last "+command.Count(len(s.Names)-rows, "player")+".")
	}
	rowHeight := float64(roomyRow)
	if rows > roomyRows {
		rowHeight = tightRow
	}

	// On the y axis a row is 1 high: row i lies between -i and -i-1, and the runs stand on 0.
	t := timeline{Session: s, rows: rows, runsTop: runsHeight / rowHeight}
	t.picture = newPicture(vg.Length(timelineFrame+runsHeight+float64(rows)*rowHeight), "Who held the table")
	t.legend(swatch{chalk, "White"}, swatch{coal, "Black"}, swatch{gold, "Longest run"})
	t.X.Min, t.X.Max, t.X.Label.Text = 0, float64(s.Points), "Points played"
	t.Y.Min, t.Y.Max = -float64(rows), t.runsTop
	ticks := plot.ConstantTicks{{Value: t.runsTop / 3, Label: "Runs"}}
	for i, label := range labels {
		ticks = append(ticks, plot.Tick{Value: -float64(i) - 0.5, Label: label})
	}
	t.Y.Tick.Marker = ticks
	t.Add(layer(t.paintStints), layer(t.paintRuns))
	png, err = t.encode()
	return png, key, err
}

func (s Session) check() error {
	stranger := func(player int) bool { return player < 0 || player >= len(s.Names) }
	outside := func(from, to int) bool { return from < 0 || to < from || to > s.Points }
	switch {
	case len(s.Names) == 0 || s.Points < 1:
		return errors.New("timeline of a session without players or points")
	case slices.ContainsFunc(s.Stints, func(t Stint) bool { return stranger(t.Player) || outside(t.From, t.To) }):
		return errors.New("timeline with a stint outside its session")
	case slices.ContainsFunc(s.Runs, func(r Run) bool { return slices.ContainsFunc(r.Players, stranger) || outside(r.From, r.To) }):
		return errors.New("timeline with a run outside its session")
	}
	return nil
}

type timeline struct {
	*picture
	Session
	rows    int
	runsTop float64
}

func (t timeline) paintStints(_ draw.Canvas, x, y func(float64) vg.Length) {
	const inset = 0.18 // of a row, above and below its bars
	bar := func(player, from, to int, inset float64, colour color.Color) {
		if player < t.rows && from < to {
			t.box(x(float64(from)), x(float64(to)), y(-float64(player+1)+inset), y(-float64(player)-inset), colour)
		}
	}
	for row := range t.rows {
		bar(row, 0, t.Points, inset, feltLight)
	}
	for _, stint := range t.Stints {
		bar(stint.Player, stint.From, stint.To, inset, sideColour(stint.Side))
	}
	for _, run := range t.Runs {
		if run.Longest {
			for _, player := range run.Players {
				bar(player, run.From, run.To, inset, gold)
				bar(player, run.From, run.To, 0.42, sideColour(run.Side))
			}
		}
	}
}

func (t timeline) paintRuns(c draw.Canvas, x, y func(float64) vg.Length) {
	tallest := 1
	for _, run := range t.Runs {
		tallest = max(tallest, run.To-run.From)
	}
	floor := y(0) + 4
	perPoint := (y(t.runsTop) - labelSize - 2 - floor) / vg.Length(tallest)
	bar := func(run Run, colour color.Color) (top vg.Point) {
		left, right := x(float64(run.From)), x(float64(run.To))
		top = vg.Point{X: (left + right) / 2, Y: floor + perPoint*vg.Length(run.To-run.From)}
		t.box(left, right, floor, top.Y, colour)
		return top
	}
	for _, run := range t.Runs {
		bar(run, sideColour(run.Side))
	}

	style := boldStyle(labelSize, gold)
	style.XAlign = draw.XCenter
	var labelledTo vg.Length
	for _, run := range t.Runs {
		if !run.Longest {
			continue
		}
		top := bar(run, gold)
		if top.X < labelledTo {
			continue // among many ties, only those with room are labelled
		}
		length := command.Number(run.To - run.From)
		c.FillText(style, top.Add(vg.Point{Y: 2}), length)
		labelledTo = top.X + style.Width(length) + 2*labelSize
	}
}

func sideColour(side dynasty.Side) color.Color {
	if side == dynasty.White {
		return chalk
	}
	return coal
}
