package rating

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// sides splits ratings into a first half and a second.
func sides(ratings []Rating) (first, second []*Rating) {
	all := make([]*Rating, len(ratings))
	for i := range ratings {
		all[i] = &ratings[i]
	}
	return all[:len(all)/2], all[len(all)/2:]
}

// The values are those in the tests of openskill.py and openskill.js.
func TestUpdateGivesOpenSkillsValues(t *testing.T) {
	wholeMatches := model{beta: 25.0 / 6, tau: 25.0 / 300}
	for name, match := range map[string]struct{ before, after []Rating }{
		"1 v 1": {
			[]Rating{New(), New()},
			[]Rating{{27.635389493140497, 8.06590141354368}},
		},
		"2 v 2": {
			[]Rating{New(), New(), New(), New()},
			[]Rating{{26.964294621803063, 8.177962604389991}, {26.964294621803063, 8.177962604389991}},
		},
		"2 v 2, mixed": {
			[]Rating{{29.182, 4.782}, {27.174, 4.922}, {16.672, 6.217}, New()},
			[]Rating{
				{29.607340941337068, 4.755311788972862}, {27.624602782532037, 4.892807828777459},
				{15.953170429143093, 6.125902065139878}, {23.70858117648013, 8.111707446126035},
			},
		},
	} {
		t.Run(name, func(t *testing.T) {
			wholeMatches.update(sides(match.before))
			for i, want := range match.after {
				if got := match.before[i]; math.Abs(got.Mu-want.Mu) > 1e-12 || math.Abs(got.Sigma-want.Sigma) > 1e-12 {
					t.Errorf("player %d is %v, want %v", i, got, want)
				}
			}
		})
	}
}

func TestAPointMovesRatingsTowardsItsResult(t *testing.T) {
	player := rapid.Custom(func(t *rapid.T) Rating {
		return Rating{rapid.Float64Range(-50, 100).Draw(t, "mu"), rapid.Float64Range(0.5, 10).Draw(t, "sigma")}
	})
	rapid.Check(t, func(t *rapid.T) {
		players := 2 * rapid.IntRange(1, 2).Draw(t, "a side")
		before := rapid.SliceOfN(player, players, players).Draw(t, "ratings")
		after := slices.Clone(before)
		winners, losers := sides(after)
		chance := Chance(winners, losers)
		if total := chance + Chance(losers, winners); math.Abs(total-1) > 1e-12 {
			t.Fatalf("the two sides' chances add up to %v", total)
		}

		Update(winners, losers)
		for i, r := range after {
			if won := i < len(winners); won != (r.Mu > before[i].Mu) {
				t.Errorf("player %d went from %v to %v; won: %v", i, before[i], r, won)
			}
			if !(r.Sigma > 0 && r.Sigma <= math.Hypot(before[i].Sigma, tau)) {
				t.Errorf("player %d's deviation went from %v to %v", i, before[i].Sigma, r.Sigma)
			}
		}
	})
}

func TestLogisticIsRightToNinePlaces(t *testing.T) {
	for x := -5.0; x <= 5; x += 1.0 / 64 {
		if got, want := logistic(x), 1/(1+math.Exp(-x)); math.Abs(got-want) > 5e-10 {
			t.Errorf("logistic(%v) is %v, want %v", x, got, want)
		}
	}
}

func TestANewcomerShows1000(t *testing.T) {
	if shown := New().Shown(); shown != 1000 {
		t.Errorf("a newcomer shows %d", shown)
	}
}

func TestUpdateDoesNotAllocate(t *testing.T) {
	allocations := testing.AllocsPerRun(10, func() {
		a, b, c, d := New(), New(), New(), New()
		Update([]*Rating{&a, &b}, []*Rating{&c, &d})
	})
	if allocations != 0 {
		t.Errorf("an update allocates %v times", allocations)
	}
}

// The same four play every point, so that each update waits for the last, as in a replay.
func BenchmarkUpdate(b *testing.B) {
	winners, losers := sides([]Rating{New(), New(), New(), New()})
	for b.Loop() {
		Update(winners, losers)
		winners, losers = losers, winners
	}
}
