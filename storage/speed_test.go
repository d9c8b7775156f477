package storage

import (
	"fmt"
	"io"
	"slices"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"breakroom/engine/dynasty"
	"breakroom/engine/ids"
	"breakroom/engine/league"
	"breakroom/engine/league/archive"
)

// tapper returns a function that logs one point in a channel, and starts a new session every so often.
func (o office) tapper(channel ids.Channel) func() error {
	roster, taps := o.enrol("p1 p2 p3 p4 p5 p6"), 0
	o.do(channel, dynasty.Event{Kind: dynasty.Start, Players: roster})
	return func() error {
		if taps++; taps%dynasty.MaxPoints == 0 {
			o.do(channel, end, dynasty.Event{Kind: dynasty.Start, Players: roster})
		}
		return o.send(channel, o.cause(), score("W"))
	}
}

// timeTaps reports the slow end of the taps too.
func timeTaps(b *testing.B, o office, tap func() error) {
	var times []time.Duration
	for b.Loop() {
		began := time.Now()
		o.must(tap())
		times = append(times, time.Since(began))
	}
	slices.Sort(times)
	b.ReportMetric(float64(times[len(times)*99/100]), "p99-ns")
	b.ReportMetric(float64(times[len(times)-1]), "max-ns")
}

func BenchmarkServer(b *testing.B) {
	for _, points := range []int{0, 10_000, 1_000_000} {
		b.Run(fmt.Sprint(points), func(b *testing.B) { benchmarkServer(b, newOffice(b).withHistory(points)) })
	}
}

func benchmarkServer(b *testing.B, o office) {
	run := func(name string, act func()) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				act()
			}
		})
	}
	// The default view leaves out whoever has been away for long.
	leaderboard := func(by league.Measure) { o.league().Standings(by, league.Period{}, monday.AddDate(0, 0, -90)) }
	firstLeaderboard := func() {
		o.server().league.Store(nil) // as after a restart
		leaderboard(league.ByRating)
	}
	run("open", o.restart)
	run("first leaderboard", firstLeaderboard)
	o.start(3, "p1 p2 p3 p4")
	o.do(3, score("WWB"))
	run("leaderboard by rating", func() { leaderboard(league.ByRating) })
	run("leaderboard by pair", func() { leaderboard(league.ByPair) })
	run("player", func() { o.league().Profile(1) })
	run("versus", func() { o.league().Versus(1, 2) })
	run("export", func() {
		snapshot, err := o.server().Snapshot(monday)
		o.must(err)
		o.must(archive.Write(io.Discard, snapshot.Head, snapshot.Sessions()))
	})

	tap, tapElsewhere := o.tapper(2), o.next().tapper(2)
	b.Run("tap", func(b *testing.B) { timeTaps(b, o, tap) })
	b.Run("tap elsewhere while the league loads", func(b *testing.B) {
		var loading errgroup.Group
		done := make(chan struct{})
		loading.Go(func() error {
			for {
				select {
				case <-done:
					return nil
				case <-time.After(time.Millisecond):
					firstLeaderboard()
				}
			}
		})
		timeTaps(b, o, tapElsewhere)
		close(done)
		o.must(loading.Wait())
	})
}

// BenchmarkTapDuringImport taps in one server for as long as another imports a million points.
func BenchmarkTapDuringImport(b *testing.B) {
	o := newOffice(b)
	head, past := history(1_000_000)
	tap, importer := o.tapper(1), o
	var slowest time.Duration
	for b.Loop() {
		importer = importer.next()
		imported := make(chan error, 1)
		go func() {
			_, err := importer.server().Import(b.Context(), o.cause(), head, past)
			imported <- err
		}()
		for len(imported) == 0 {
			began := time.Now()
			o.must(tap())
			slowest = max(slowest, time.Since(began))
		}
		o.must(<-imported)
	}
	b.ReportMetric(float64(slowest), "slowest-tap-ns")
}

// BenchmarkChannels shows what sharing commits gains when many channels tap at once.
func BenchmarkChannels(b *testing.B) {
	const tapsEach = 20
	for _, channels := range []ids.Channel{1, 200} {
		b.Run(fmt.Sprint(channels), func(b *testing.B) {
			o := newOffice(b)
			var taps []func() error
			for channel := range channels {
				taps = append(taps, o.tapper(channel))
			}
			for b.Loop() {
				var all errgroup.Group
				for _, tap := range taps {
					all.Go(func() (err error) {
						for i := 0; i < tapsEach && err == nil; i++ {
							err = tap()
						}
						return err
					})
				}
				o.must(all.Wait())
			}
			b.ReportMetric(float64(b.N*tapsEach*len(taps))/b.Elapsed().Seconds(), "taps/s")
		})
	}
}
