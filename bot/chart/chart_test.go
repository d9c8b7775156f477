package chart

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"breakroom/engine/dynasty"
)

var keep = flag.String("keep", "", "a folder to save the sample pictures in, to look at")

// playedSession plays random points. Each point is a stint of its own, which is the most there can be.
func playedSession(names []string, points int) Session {
	players := make([]dynasty.Player, len(names))
	for i := range players {
		players[i] = dynasty.Player(i + 1)
	}
	s := Session{Names: names, Points: points}
	table, random, longest := dynasty.NewTable(players), rand.New(rand.NewPCG(1, 2)), 0
	for point := range points {
		var seated [2][]int
		for _, side := range []dynasty.Side{dynasty.White, dynasty.Black} {
			for _, player := range []dynasty.Player{table.Team(side).Offense, table.Team(side).Defense} {
				if player != dynasty.Nobody {
					seated[side] = append(seated[side], int(player-1))
					s.Stints = append(s.Stints, Stint{Player: int(player - 1), From: point, To: point + 1, Side: side})
				}
			}
		}
		scorer := dynasty.Side(random.IntN(2))
		if point == 0 || s.Runs[len(s.Runs)-1].Side != scorer {
			s.Runs = append(s.Runs, Run{From: point, Side: scorer, Players: seated[scorer]})
		}
		run := &s.Runs[len(s.Runs)-1]
		run.To = point + 1
		longest = max(longest, run.To-run.From)
		table.Score(scorer)
	}
	for i, run := range s.Runs {
		s.Runs[i].Longest = run.To-run.From == longest
	}
	return s
}

func crowd(people int) []string {
	names := make([]string, people)
	for i := range names {
		names[i] = fmt.Sprintf("Player %d", i+1)
	}
	return names
}

func ratingWalk(entries int, apart time.Duration) []RatingAt {
	random := rand.New(rand.NewPCG(3, 4))
	history := []RatingAt{{At: time.Date(2026, 3, 2, 12, 10, 0, 0, time.UTC), Rating: 1000}}
	for len(history) < entries {
		last := history[len(history)-1]
		history = append(history, RatingAt{last.At.Add(apart), last.Rating + random.IntN(21) - 10 - (last.Rating-1100)/90})
	}
	return history
}

func handsWalk(tricks, cycleFrom int) HandSizes {
	random := rand.New(rand.NewPCG(5, 6))
	h := HandSizes{First: []int{26}, Dealer: []int{26}, CycleFrom: cycleFrom}
	for trick := range tricks {
		first := min(max(h.First[trick]+random.IntN(13)-6, 1), pack-1)
		h.First, h.Dealer = append(h.First, first), append(h.Dealer, pack-first)
	}
	return h
}

type sample struct {
	name string
	draw func() ([]byte, error)
}

func samples() []sample {
	timeline := func(names []string, points int) func() ([]byte, error) {
		session := playedSession(names, points)
		return func() ([]byte, error) {
			file, _, err := Timeline(session)
			return file, err
		}
	}
	rating := func(entries int, apart time.Duration) func() ([]byte, error) {
		history := ratingWalk(entries, apart)
		return func() ([]byte, error) { return Rating(history, time.UTC) }
	}
	hands := func(tricks, cycleFrom int) func() ([]byte, error) {
		sizes := handsWalk(tricks, cycleFrom)
		return func() ([]byte, error) { return Hands(sizes) }
	}
	return []sample{
		{"timeline-lunch", timeline(strings.Fields("Balaji David Alex Scott Andrew Ravi"), 45)},
		{"timeline-one-point", timeline(crowd(2), 1)},
		{"timeline-names", timeline([]string{"王小明", "Sam 🔥", "שרה", "Zoë Ångström", "Дмитрий", strings.Repeat("W", 64), strings.Repeat("W", 63)}, 150)},
		{"timeline-3000", timeline(crowd(6), 3000)},
		{"timeline-long", timeline(crowd(5), dynasty.MaxPoints)},
		{"timeline-largest", timeline(crowd(dynasty.MaxPlayers), dynasty.MaxPoints)},
		{"rating-one", rating(1, 0)},
		{"rating-lunch", rating(40, time.Minute)},
		{"rating-month", rating(20, 36*time.Hour)},
		{"rating-year", rating(200, 36*time.Hour)},
		{"rating-largest", rating(50_000, time.Hour)},
		{"hands-dealt", hands(0, -1)},
		{"hands-usual", hands(35, -1)},
		{"hands-endless", hands(66, 4)},
		{"hands-largest", hands(5000, -1)},
	}
}

func decode(t *testing.T, file []byte, err error) image.Image {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return img
}

func TestChartsSuitAPhone(t *testing.T) {
	for _, s := range samples() {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			file, err := s.draw()
			if size := decode(t, file, err).Bounds().Size(); size.X != 720 || size.Y > 2400 || len(file) > 300<<10 {
				t.Errorf("the picture is %v, in %d bytes", size, len(file))
			}
			if *keep != "" {
				if err := os.WriteFile(filepath.Join(*keep, s.name+".png"), file, 0o600); err != nil {
					t.Error(err)
				}
			}
		})
	}
}

// bands returns the colours of data that a column of pixels crosses below the
// heading, from the top, and how tall each is.
func bands(img image.Image, x int) (colours []color.RGBA, heights []int) {
	const heading, axis = 115, 80
	var above color.RGBA
	for y := heading; y < img.Bounds().Dy()-axis; y++ {
		pixel := color.RGBAModel.Convert(img.At(x, y)).(color.RGBA)
		if pixel == chalk || pixel == coal || pixel == gold {
			if pixel != above {
				colours, heights = append(colours, pixel), append(heights, 0)
			}
			heights[len(heights)-1]++
		}
		above = pixel
	}
	return colours, heights
}

func TestTimelineShowsWhoPlayedOnWhichSide(t *testing.T) {
	file, _, err := Timeline(Session{
		Names:  []string{"Ann", "Bo", "Cy"},
		Points: 3,
		Stints: []Stint{{0, 0, 2, dynasty.White}, {1, 0, 3, dynasty.Black}, {2, 2, 3, dynasty.White}},
		Runs:   []Run{{0, 1, dynasty.White, []int{0}, false}, {1, 3, dynasty.Black, []int{1}, true}},
	})
	img := decode(t, file, err)
	first, firstHeights := bands(img, 200)
	if want := []color.RGBA{chalk, chalk, coal}; !slices.Equal(first, want) {
		t.Fatalf("the first point shows %v, want White's run, Ann in White and Bo in Black", first)
	}
	last, lastHeights := bands(img, 650)
	if want := []color.RGBA{gold, gold, coal, gold, chalk}; !slices.Equal(last, want) {
		t.Fatalf("the last point shows %v, want the longest run, Bo in Black within gold, and Cy in White", last)
	}
	if off := lastHeights[0] - 2*firstHeights[0]; off < -1 || off > 1 {
		t.Errorf("runs of 1 and 2 are %d and %d pixels tall", firstHeights[0], lastHeights[0])
	}
}

func TestTimelineSaysWhoItLeavesOut(t *testing.T) {
	_, key, err := Timeline(playedSession(crowd(mostRows+3), 200))
	if want := []string{"The chart leaves out the last 3 players."}; err != nil || !slices.Equal(key, want) {
		t.Errorf("the key is %q (%v), want %q", key, err, want)
	}
}

func TestHandsAreAsTallAsTheyAreLarge(t *testing.T) {
	file, err := Hands(HandSizes{First: []int{26, 13}, Dealer: []int{26, 13}, CycleFrom: -1})
	img := decode(t, file, err)
	_, dealt := bands(img, 200)
	colours, later := bands(img, 600)
	if !slices.Equal(colours, []color.RGBA{coal, chalk}) || len(dealt) != 2 {
		t.Fatalf("the hands show as %v, want the dealer's above the first player's", colours)
	}
	for hand := range dealt {
		if off := dealt[hand] - 2*later[hand]; off < -4 || off > 4 {
			t.Errorf("26 and 13 cards are %d and %d pixels tall", dealt[hand], later[hand])
		}
	}
}

func TestHandsMarkACycleOnlyWhereThereIsOne(t *testing.T) {
	for cycleFrom, want := range map[int]bool{-1: false, 0: true, 4: true} {
		file, err := Hands(handsWalk(20, cycleFrom))
		if colours, _ := bands(decode(t, file, err), 600); slices.Contains(colours, gold) != want {
			t.Errorf("with CycleFrom %d the colours are %v", cycleFrom, colours)
		}
	}
}

func TestACycleStartsWithTheTrickAfterThoseBeforeIt(t *testing.T) {
	if got, want := handsWalk(66, 4).cycleCaption(), "Repeats for ever from trick 5"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALoneRatingIsShownAgainstTheStart(t *testing.T) {
	for shown, want := range map[int][]color.RGBA{1030: {gold, coal}, 970: {coal, gold}} {
		file, err := Rating([]RatingAt{{time.Unix(0, 0), shown}}, time.UTC)
		colours, _ := bands(decode(t, file, err), 384)
		if colours = slices.DeleteFunc(colours, func(c color.RGBA) bool { return c == chalk }); !slices.Equal(colours, want) {
			t.Errorf("%d shows as %v from the top, want %v", shown, colours, want)
		}
	}
}

func TestOutlineKeepsTheEndsAndTheExtremes(t *testing.T) {
	history := ratingWalk(50_000, time.Hour)
	kept := outline(history)
	if len(kept) > 302 || !slices.IsSortedFunc(kept, func(a, b RatingAt) int { return a.At.Compare(b.At) }) {
		t.Errorf("kept %d entries, or lost their order", len(kept))
	}
	for _, entry := range []RatingAt{history[0], history[len(history)-1], slices.MinFunc(history, byRating), slices.MaxFunc(history, byRating)} {
		if !slices.Contains(kept, entry) {
			t.Errorf("lost %v", entry)
		}
	}
}

func TestNonsenseIsRefused(t *testing.T) {
	timeline := func(s Session) error {
		_, _, err := Timeline(s)
		return err
	}
	failure := func(_ []byte, err error) error { return err }
	for name, err := range map[string]error{
		"no points":           timeline(Session{Names: crowd(2)}),
		"a stranger's stint":  timeline(Session{Names: crowd(2), Points: 1, Stints: []Stint{{Player: 2, To: 1}}}),
		"a run past the end":  timeline(Session{Names: crowd(2), Points: 1, Runs: []Run{{To: 2}}}),
		"no history":          failure(Rating(nil, time.UTC)),
		"no hands":            failure(Hands(HandSizes{CycleFrom: -1})),
		"uneven hands":        failure(Hands(HandSizes{First: []int{26, 1}, Dealer: []int{26}, CycleFrom: -1})),
		"a cycle that's late": failure(Hands(handsWalk(3, 4))),
	} {
		if err == nil {
			t.Errorf("%s: drawn, want an error", name)
		}
	}
}

func BenchmarkCharts(b *testing.B) {
	for _, s := range samples() {
		b.Run(s.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := s.draw(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
