package league

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"breakroom/engine/dynasty"
	"breakroom/engine/rating"
)

func drawOffice(tb testing.TB, t *rapid.T) *office {
	o := newOffice(tb)
	for range rapid.IntRange(1, 12).Draw(t, "sessions") {
		roster := rapid.Permutation([]byte("abcdefgh")).Draw(t, "order")[:rapid.IntRange(2, 8).Draw(t, "players")]
		points := strings.Repeat(rapid.StringMatching("[WB]{1,12}").Draw(t, "points"), rapid.IntRange(1, 8).Draw(t, "times"))
		o.play(string(roster) + " " + points)
	}
	return o
}

// A recount works out one measure straight from the points.
type recount struct {
	by       Measure
	ratings  map[dynasty.Player]*rating.Rating
	ever     map[dynasty.Player]int // points played
	baseline map[dynasty.Player]int // the shown rating as the period began
	rows     map[dynasty.Pair]*recounted
}

type recounted struct {
	won, played, value int
	provisional        bool
}

func (r *recount) row(who dynasty.Pair, won bool) *recounted {
	if r.rows[who] == nil {
		r.rows[who] = &recounted{}
	}
	if r.rows[who].played++; won {
		r.rows[who].won++
	}
	return r.rows[who]
}

func (r *recount) rate(point *dynasty.Point, counts bool) {
	var sides [2][]*rating.Rating
	for side, team := range point.Teams {
		for _, p := range (dynasty.Pair{team.Offense, team.Defense}).Players() {
			if r.ratings[p] == nil {
				r.ratings[p] = new(rating.New())
			}
			if _, known := r.baseline[p]; counts && !known {
				r.baseline[p] = r.ratings[p].Shown()
			}
			r.ever[p]++
			sides[side] = append(sides[side], r.ratings[p])
		}
	}
	rating.Update(sides[point.Scorer()], sides[point.Scorer().Other()])
}

func (r *recount) count(point *dynasty.Point, team dynasty.Team, won bool) {
	doubles := team.Defense != dynasty.Nobody
	if r.by == ByDynasty || r.by == ByPair {
		if doubles {
			if row := r.row(dynasty.Pair{min(team.Offense, team.Defense), max(team.Offense, team.Defense)}, won); won {
				row.value = max(row.value, point.Run.Length)
			}
		}
		return
	}
	for _, p := range (dynasty.Pair{team.Offense, team.Defense}).Players() {
		if r.by == ByOffense && (!doubles || p != team.Offense) || r.by == ByDefense && p != team.Defense {
			continue
		}
		switch row := r.row(dynasty.Pair{p}, won); {
		case r.by == ByRating:
			row.value, row.provisional = r.ratings[p].Shown(), r.ever[p] < rating.SettledAfter
		case r.by == ByImprovement:
			row.value, row.provisional = r.ratings[p].Shown()-r.baseline[p], r.ever[p] < rating.SettledAfter
		case r.by == ByPoints && won, r.by == ByBroken && won && doubles && point.Broken.Length > 0:
			row.value++
		}
	}
}

func recountOf(o *office, by Measure, period Period) map[dynasty.Pair]recounted {
	r := recount{by, map[dynasty.Player]*rating.Rating{}, map[dynasty.Player]int{}, map[dynasty.Player]int{}, map[dynasty.Pair]*recounted{}}
	for _, session := range o.sessions {
		end := session.Closing().At
		counts := !end.Before(period.From) && (period.To.IsZero() || end.Before(period.To))
		session.EachPoint(func(point *dynasty.Point) {
			if r.rate(point, counts); counts {
				r.count(point, point.Teams[point.Scorer()], true)
				r.count(point, point.Teams[point.Scorer().Other()], false)
			}
		})
	}
	rows := map[dynasty.Pair]recounted{}
	for who, row := range r.rows {
		if ranksShares(by) {
			row.value = (200*row.won + row.played) / (2 * row.played)
		}
		if row.value > 0 || ranksShares(by) || by == ByPoints {
			rows[who] = *row
		}
	}
	return rows
}

func ranksShares(by Measure) bool { return by == ByPair || by == ByOffense || by == ByDefense }

func checkOrder(t *rapid.T, by Measure, rows []Standing) {
	result := func(row Standing) float64 {
		switch {
		case ranksShares(by):
			return float64(row.Tally.Won+10) / float64(row.Tally.Played+20)
		case row.Provisional:
			return float64(row.Value - 1e6)
		}
		return float64(row.Value)
	}
	for i, row := range rows {
		better := slices.DeleteFunc(slices.Clone(rows), func(other Standing) bool { return result(other) <= result(row) })
		if row.Rank != len(better)+1 || i > 0 && result(rows[i-1]) < result(row) {
			t.Fatalf("measure %d: row %d is out of place in %+v", by, i, rows)
		}
	}
}

func TestStandingsEqualAPlainRecount(outer *testing.T) {
	settings := DefaultSettings()
	settings.SeasonStarts = []time.Time{monday.AddDate(0, 0, 2), monday.AddDate(0, 0, 5)} // each the very end of a session
	periods := []Period{
		{}, settings.Week(monday), settings.Week(monday.AddDate(0, 0, 7)), settings.Month(monday), settings.Month(monday.AddDate(0, 1, 0)),
		settings.Season(1), settings.Season(2), settings.Season(3),
	}
	rapid.Check(outer, func(t *rapid.T) {
		o := drawOffice(outer, t)
		l := o.league()
		for _, period := range periods {
			for by := range ByImprovement + 1 {
				rows, got := l.Standings(by, period, time.Time{}), map[dynasty.Pair]recounted{}
				for _, row := range rows {
					got[row.Who] = recounted{int(row.Tally.Won), int(row.Tally.Played), row.Value, row.Provisional}
				}
				if want := recountOf(o, by, period); len(rows) != len(want) || !maps.Equal(got, want) {
					t.Fatalf("measure %d in %v:\n got %v\nwant %v", by, period, got, want)
				}
				checkOrder(t, by, rows)
			}
		}
	})
}

func TestTheAbsentAndTheForgottenDropOff(t *testing.T) {
	o := newOffice(t).play("abcd WWB", "abef WB")
	l := o.league()
	check := func(by Measure, since time.Time, want string) {
		t.Helper()
		var got []string
		for _, row := range l.Standings(by, Period{}, since) {
			got = append(got, fmt.Sprint(row.Rank, ":", o.names(row.Who)))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("got %q, want %s", got, want)
		}
	}
	check(ByPoints, time.Time{}, "1:a 2:b 2:c 4:d 4:e 4:f")
	check(ByPoints, monday.Add(time.Hour), "1:a 2:b 3:e 3:f")
	check(ByDynasty, time.Time{}, "1:ac 2:ae 2:bd 2:bf")
	o.directory.Put(map[dynasty.Player]Person{1: {Key: 1}, 3: {Key: 3}})
	check(ByPoints, time.Time{}, "1:b 2:d 2:e 2:f")
	check(ByDynasty, time.Time{}, "1:Former player 1e 1:bd 1:bf")
}
