package rating

import (
	"cmp"
	"math"
	"slices"
)

// A score is how well a method did, over one office or more.
type score struct {
	logLoss []float64 // by office
	rank    []float64 // by office: Spearman's correlation with the true skills, weekly, among all who have played
	bins    [10]bin   // by the favourites' chance, in steps of 5%
}

type bin struct{ points, promised, won float64 }

const workweek = 5

func measure(m method, offices []*office) score {
	var s score
	for _, o := range offices {
		r := m(int(o.hired) + 1)
		var losses, ranks []float64
		for day, lunch := range o.lunches {
			for _, p := range lunch.points {
				chance := r.rate(p)
				losses = append(losses, -math.Log(chance))
				s.count(chance)
			}
			if (day+1)%workweek == 0 {
				ranks = append(ranks, rankCorrelation(r, lunch.staff))
			}
		}
		s.logLoss, s.rank = append(s.logLoss, mean(losses)), append(s.rank, mean(ranks))
	}
	return s
}

func (s *score) count(winnersChance float64) {
	favourites := max(winnersChance, 1-winnersChance)
	b := &s.bins[min(int((favourites-0.5)*20), len(s.bins)-1)]
	b.points++
	b.promised += favourites
	b.won += 0.5 + 0.5*float64(cmp.Compare(winnersChance, 0.5))
}

// calibrationError is the mean gap between the chances given and the share of points won.
func (s *score) calibrationError() float64 {
	var gap, points float64
	for _, b := range s.bins {
		gap, points = gap+math.Abs(b.won-b.promised), points+b.points
	}
	return gap / points
}

func rankCorrelation(r rater, staff []colleague) float64 {
	var standings, skills []float64
	for _, c := range staff {
		if c.points > 0 {
			standings, skills = append(standings, r.standing(c.number)), append(skills, c.skill())
		}
	}
	return correlation(ranks(standings), ranks(skills))
}

// ranks gives ties their mean rank.
func ranks(values []float64) []float64 {
	sorted := slices.Sorted(slices.Values(values))
	ranked := make([]float64, len(values))
	for i, v := range values {
		first, _ := slices.BinarySearch(sorted, v)
		next, _ := slices.BinarySearch(sorted, math.Nextafter(v, math.Inf(1)))
		ranked[i] = float64(first+next) / 2
	}
	return ranked
}

func correlation(x, y []float64) float64 {
	return covariance(x, y) / math.Sqrt(covariance(x, x)*covariance(y, y))
}

func covariance(x, y []float64) float64 {
	meanX, meanY, sum := mean(x), mean(y), 0.0
	for i := range x {
		sum += (x[i] - meanX) * (y[i] - meanY)
	}
	return sum / float64(len(x)-1)
}

func mean(values []float64) float64 {
	sum := 0.0
	for _, v := range values {
		sum += v
	}
	return sum / float64(len(values))
}

// difference returns by how much a is above b, office for office, and the standard error of that.
func difference(a, b []float64) (by, standardError float64) {
	gaps := make([]float64, len(a))
	for i := range a {
		gaps[i] = a[i] - b[i]
	}
	return mean(gaps), math.Sqrt(covariance(gaps, gaps) / float64(len(gaps)))
}
