package rating

import (
	"math"

	"breakroom/engine/dynasty"
)

// A rater is one way to rate an office's players.
type rater interface {
	// rate learns from a point, and returns the chance that it gave the winners beforehand.
	rate(p point) float64
	standing(player dynasty.Player) float64
}

// A method makes a rater for the players numbered below a limit.
type method func(players int) rater

type wengLin struct {
	model
	ratings []Rating
}

func wengLinWith(beta, tau float64) method {
	return func(players int) rater {
		w := wengLin{model{beta, tau}, make([]Rating, players)}
		for i := range w.ratings {
			w.ratings[i] = New()
		}
		return w
	}
}

func (w wengLin) rate(p point) float64 {
	winners := []*Rating{&w.ratings[p.winners[0]], &w.ratings[p.winners[1]]}
	losers := []*Rating{&w.ratings[p.losers[0]], &w.ratings[p.losers[1]]}
	chance := w.chance(winners, losers)
	w.update(winners, losers)
	return chance
}

func (w wengLin) standing(player dynasty.Player) float64 { return w.ratings[player].Mu }

// elo rates a side by its players' mean, on the usual scale of 400. As in
// chess, a player's first points may count for more.
type elo struct {
	k, firstK   float64
	firstPoints int
	ratings     []float64
	played      []int
}

func eloWith(k, firstK float64, firstPoints int) method {
	return func(players int) rater {
		return elo{k, firstK, firstPoints, make([]float64, players), make([]int, players)}
	}
}

func (e elo) rate(p point) float64 {
	chance := logistic(lead(e, p) / 2 * math.Ln10 / 400)
	for i := range p.winners {
		e.move(p.winners[i], 1-chance)
		e.move(p.losers[i], chance-1)
	}
	return chance
}

func (e elo) move(player dynasty.Player, surprise float64) {
	k := e.k
	if e.played[player] < e.firstPoints {
		k = e.firstK
	}
	e.ratings[player] += k * surprise
	e.played[player]++
}

func (e elo) standing(player dynasty.Player) float64 { return e.ratings[player] }

// share ranks by the share of points won. Everyone starts with some points won
// and as many lost, so that one lucky point does not top the table.
type share struct {
	prior, slope float64
	won, lost    []float64
}

func shareWith(prior, slope float64) method {
	return func(players int) rater {
		return share{prior, slope, make([]float64, players), make([]float64, players)}
	}
}

func (s share) rate(p point) float64 {
	chance := logistic(s.slope * lead(s, p))
	for i := range p.winners {
		s.won[p.winners[i]]++
		s.lost[p.losers[i]]++
	}
	return chance
}

func (s share) standing(player dynasty.Player) float64 {
	return (s.won[player] + s.prior) / (s.won[player] + s.lost[player] + 2*s.prior)
}

func lead(r rater, p point) float64 {
	return r.standing(p.winners[0]) + r.standing(p.winners[1]) - r.standing(p.losers[0]) - r.standing(p.losers[1])
}
