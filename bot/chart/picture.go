// Package chart draws the bot's pictures as PNG files. Each is laid out for the
// width of a phone, takes a bounded time to draw, and may be drawn from any goroutine.
package chart

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	imagedraw "image/draw"
	"image/png"
	"math"

	xfont "golang.org/x/image/font"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
)

// A unit of length is one point of a phone's screen, drawn with two pixels each way.
const (
	width         = 360
	margin        = 10
	pixelsPerUnit = 2

	titleSize = 16
	labelSize = 13
)

// The colours are those of a foosball table, on which White and Black both stand out.
var (
	felt      = color.RGBA{0x2b, 0x74, 0x55, 0xff}
	feltLight = color.RGBA{0x39, 0x82, 0x63, 0xff}
	chalk     = color.RGBA{0xff, 0xff, 0xff, 0xff}
	coal      = color.RGBA{0x14, 0x17, 0x1a, 0xff}
	gold      = color.RGBA{0xff, 0xcc, 0x33, 0xff}
)

// A picture is a plot with a heading, and the pixels that it is drawn on.
type picture struct {
	*plot.Plot
	canvas *vgimg.Canvas
	free   draw.Canvas // what the heading has left
}

func newPicture(height vg.Length, title string) *picture {
	canvas := vgimg.NewWith(vgimg.UseWH(width, height), vgimg.UseDPI(pixelsPerUnit*int(vg.Inch)), vgimg.UseBackgroundColor(felt))
	p := &picture{Plot: plot.New(), canvas: canvas, free: draw.Crop(draw.New(canvas), margin, -margin, margin, -margin)}
	p.BackgroundColor = nil
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		axis.Width, axis.Color, axis.Padding = 0, nil, 0
		axis.Tick.Length, axis.Tick.Color = 4, felt // only a gap between the labels and the data
		axis.Tick.Marker = plot.TickerFunc(wholeTicks)
		for _, style := range []*text.Style{&axis.Tick.Label, &axis.Label.TextStyle} {
			style.Font, style.Color = labelStyle().Font, chalk
		}
	}
	p.free.FillText(boldStyle(titleSize, chalk), vg.Point{X: p.free.Min.X, Y: p.free.Max.Y - titleSize}, title)
	p.free.Max.Y -= titleSize + margin
	return p
}

func labelStyle() text.Style {
	return text.Style{
		Color:   chalk,
		Font:    font.Font{Typeface: "Liberation", Variant: "Sans", Size: labelSize},
		Handler: plot.DefaultTextHandler,
	}
}

func boldStyle(size vg.Length, colour color.Color) text.Style {
	style := labelStyle()
	style.Color, style.Font.Size, style.Font.Weight = colour, size, xfont.WeightBold
	return style
}

// A swatch says what one colour means.
type swatch struct {
	colour  color.Color
	meaning string
}

// legend adds a line of swatches to the heading. The library's own would cover data.
func (p *picture) legend(swatches ...swatch) {
	const side, gap = 11, 5
	at := vg.Point{X: p.free.Min.X, Y: p.free.Max.Y - labelSize}
	for _, s := range swatches {
		p.box(at.X, at.X+side, at.Y+1, at.Y+1+side, s.colour)
		at.X += side + gap
		p.free.FillText(labelStyle(), at, s.meaning)
		at.X += labelStyle().Width(s.meaning) + 3*gap
	}
	p.free.Max.Y -= labelSize + margin
}

// box fills whole pixels, at least one each way, so that nothing vanishes for
// being brief. It is far quicker than the library's smoothed polygons, of which
// a long session would need tens of thousands.
func (p *picture) box(left, right, bottom, top vg.Length, colour color.Color) {
	pixel := func(l vg.Length) int { return int(math.Round(float64(l) * pixelsPerUnit)) }
	img := p.canvas.Image()
	height := img.Bounds().Dy()
	area := image.Rect(pixel(left), height-pixel(bottom), max(pixel(right), pixel(left)+1), height-max(pixel(top), pixel(bottom)+1))
	imagedraw.Draw(img, area, image.NewUniform(colour), image.Point{}, imagedraw.Over)
}

// A layer paints data. Its x and y turn values on the axes into places on the canvas.
type layer func(c draw.Canvas, x, y func(float64) vg.Length)

// Plot implements plot.Plotter.
func (l layer) Plot(c draw.Canvas, p *plot.Plot) {
	x, y := p.Transforms(&c)
	l(c, x, y)
}

func (p *picture) encode() ([]byte, error) {
	p.Draw(p.free)
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(&file, p.canvas.Image()); err != nil {
		return nil, fmt.Errorf("encode chart: %w", err)
	}
	return file.Bytes(), nil
}
