// Package rating estimates players' skills from single points, with the
// Weng-Lin Plackett-Luce update (OpenSkill) for two sides. docs/ratings.md has
// the formulas, and the simulation that chose the constants.
package rating

import "math"

// A Rating is a belief about one player's skill: a bell curve with mean Mu and
// deviation Sigma. The zero value is not a rating; start from New.
type Rating struct {
	Mu, Sigma float64
}

// SettledAfter is how many points someone plays before their rating stops being provisional.
const SettledAfter = 100

const (
	newMu    = 25.0
	newSigma = newMu / 3

	// Chosen on simulated offices: see TestTune.
	beta = 36.0
	tau  = 0.01
	// kappa is the least share of a variance that an update leaves, which keeps it positive.
	kappa = 0.0001

	newShown   = 1000
	shownPerMu = 8
)

// New returns a newcomer's rating.
func New() Rating { return Rating{Mu: newMu, Sigma: newSigma} }

// Shown returns the rating as people see it. A newcomer has 1000.
func (r Rating) Shown() int {
	return newShown + int(math.Round((r.Mu-newMu)*shownPerMu))
}

// Update rates one point, in place. The sides are of one size, and share no player.
func Update(winners, losers []*Rating) { model{beta, tau}.update(winners, losers) }

// Chance returns the probability that side wins the next point.
func Chance(side, against []*Rating) float64 { return model{beta, tau}.chance(side, against) }

// A model is the two constants that fit the update to a game.
type model struct {
	beta float64 // the luck in one result
	tau  float64 // how far a skill may drift from one result to the next
}

func (m model) chance(side, against []*Rating) float64 {
	mu, variance := m.sum(side)
	otherMu, otherVariance := m.sum(against)
	return logistic((mu - otherMu) * m.perSpread(variance+otherVariance))
}

func (m model) update(winners, losers []*Rating) {
	winnersMu, winnersVariance := m.sum(winners)
	losersMu, losersVariance := m.sum(losers)
	perSpread := m.perSpread(winnersVariance + losersVariance)
	expected := logistic((winnersMu - losersMu) * perSpread)

	step := (1 - expected) * perSpread
	learnt := step * expected * perSpread * perSpread
	m.move(winners, step, learnt*math.Sqrt(winnersVariance))
	m.move(losers, -step, learnt*math.Sqrt(losersVariance))
}

// move shares out a side's step and what was learnt about it. Each player takes
// a part in proportion to their variance, so the least known moves most.
func (m model) move(side []*Rating, step, learnt float64) {
	for _, r := range side {
		variance := m.variance(r)
		r.Mu += variance * step
		left := 1 - variance*learnt
		if left < kappa { // quicker than max, which minds NaN
			left = kappa
		}
		r.Sigma = math.Sqrt(variance * left)
	}
}

func (m model) sum(side []*Rating) (mu, variance float64) {
	for _, r := range side {
		mu += r.Mu
		variance += m.variance(r)
	}
	return mu, variance
}

func (m model) variance(r *Rating) float64 { return r.Sigma*r.Sigma + m.tau*m.tau }

// perSpread is 1/c, where c is the spread of the difference between two sides' play.
func (m model) perSpread(variance float64) float64 {
	squared := variance + 2*m.beta*m.beta
	return math.Sqrt(squared) * (1 / squared) // the root and the division run side by side
}

// logistic is 1/(1+e⁻ˣ). Each update of a replay waits for the one before, and
// math.Exp would be a third of that wait. So for odds up to about 7 to 1, which
// is nearly every point, it takes the Padé approximant (even+odd)/(even-odd) for
// eˣ. That is right to nine places.
func logistic(x float64) float64 {
	if math.Abs(x) > 2 {
		return 1 / (1 + math.Exp(-x))
	}
	x2 := x * x
	x4 := x2 * x2
	even := 665280 + 75600*x2 + x4*(840+x2)
	odd := x * (332640 + 10080*x2 + 42*x4)
	return (even + odd) / (2 * even)
}
