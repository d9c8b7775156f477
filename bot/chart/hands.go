package chart

import (
	"errors"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"breakroom/bot/command"
)

// HandSizes is a game of Beggar My Neighbour, trick by trick.
type HandSizes struct {
	First, Dealer []int // cards in hand after each trick; index 0 is as dealt
	CycleFrom     int   // the tricks before an endless deal's cycle, or -1
}

const (
	handsHeight = 260
	pack        = 52
	// The band above the hands where a cycle is marked, in cards.
	cycleBand = 9
)

// Hands draws the game as a tug of war: the first player's cards rise from the
// bottom, and the dealer's hang from the top.
func Hands(h HandSizes) ([]byte, error) {
	tricks := len(h.First) - 1
	if tricks < 0 || len(h.Dealer) != len(h.First) || h.CycleFrom > tricks {
		return nil, errors.New("hands chart whose sizes or cycle do not fit together")
	}
	p := newPicture(handsHeight, "Cards in hand")
	p.legend(swatch{chalk, "First to play"}, swatch{coal, "Dealer"})
	p.X.Min, p.X.Max, p.X.Label.Text = -0.5, float64(tricks)+0.5, "Tricks played"
	p.Y.Min, p.Y.Max = 0, pack
	p.Y.Tick.Marker = plot.ConstantTicks{{Value: 0, Label: "0"}, {Value: pack / 2, Label: "26"}, {Value: pack, Label: "52"}}
	p.Add(layer(func(c draw.Canvas, x, y func(float64) vg.Length) {
		// Where there are more tricks than pixels, a column shows the last of its tricks.
		columns := min(tricks+1, int(c.Size().X*pixelsPerUnit))
		for column := range columns {
			from, to := column*(tricks+1)/columns, (column+1)*(tricks+1)/columns
			left, right := x(float64(from)-0.5), x(float64(to)-0.5)
			if cards := h.First[to-1]; cards > 0 {
				p.box(left, right, y(0), y(float64(cards)), chalk)
			}
			if cards := h.Dealer[to-1]; cards > 0 {
				p.box(left, right, y(float64(pack-cards)), y(pack), coal)
			}
		}
		p.box(c.Min.X, c.Max.X, y(pack/2)-0.5, y(pack/2)+0.5, feltLight)
	}))
	if h.CycleFrom >= 0 {
		p.Y.Max += cycleBand
		p.Add(layer(func(c draw.Canvas, x, y func(float64) vg.Length) {
			start := x(float64(h.CycleFrom) + 0.5)
			p.box(start-1, start+1, y(0), y(pack)+6, gold)
			p.box(start-1, c.Max.X, y(pack)+4, y(pack)+6, gold)
			style := boldStyle(labelSize, gold)
			style.XAlign = draw.XRight
			c.FillText(style, vg.Point{X: c.Max.X, Y: y(pack) + 9}, h.cycleCaption())
		}))
	}
	return p.encode()
}

func (h HandSizes) cycleCaption() string {
	return "Repeats for ever from trick " + command.Number(h.CycleFrom+1)
}
