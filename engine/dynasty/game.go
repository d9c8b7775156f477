package dynasty

import (
	"errors"
	"time"
)

// A Point is one goal, with who stood where.
type Point struct {
	At     time.Time
	By     Player
	Teams  [2]Team // by side, while the point was played
	Run    Run     // the scorers' run, this point included
	Broken Run     // the other side's run that this point ended, if any
}

// Scorer returns the side that won the point.
func (p *Point) Scorer() Side { return p.Run.Side }

// A game is what the standing actions make of the roster.
type game struct {
	table   Table
	records Records
	last    Point   // the latest point
	before  [2]Team // the seats before the latest point or move
}

// perform carries out one action, and shows each of its points to visit, if any.
func (g *game) perform(action Event, visit func(*Point)) error {
	before := g.table.teams
	var err error
	switch action.Kind {
	case Join:
		err = g.table.Join(action.Players...)
	case Leave:
		err = g.table.Leave(action.Players[0])
	case Skip:
		err = g.table.Skip(action.Players[0])
	case Swap:
		err = g.table.Swap(action.Players[0], action.Players[1])
	default:
		return g.score(action, visit)
	}
	if err == nil {
		g.before = before
	}
	return err
}

func (g *game) score(action Event, visit func(*Point)) error {
	if !g.table.Playable() {
		return ErrTooFew
	}
	for i := range len(action.Points) {
		side := action.Points.At(i)
		g.before = g.table.teams
		g.last = Point{At: action.At, By: action.By, Teams: g.before}
		if g.table.run.Side != side {
			g.last.Broken = g.table.run
		}
		g.table.Score(side)
		g.last.Run = g.table.run
		g.records.For(g.last.Run.Pair).Note(g.last.Run)
		if visit != nil {
			visit(&g.last)
		}
	}
	return nil
}

func (s *Session) play(visit func(*Point)) (*game, error) {
	g := &game{}
	if s.started {
		g.table = *NewTable(s.roster)
	}
	for _, action := range s.standing {
		// A corrected point may have put someone last in line already when they skipped.
		if err := g.perform(action, visit); err != nil && !errors.Is(err, ErrLastInLine) {
			return g, err
		}
	}
	return g, nil
}

func (s *Session) rebuild() error {
	g, err := s.play(nil)
	s.game = *g
	return err
}

// EachPoint shows every standing point to visit, in order. The Point is reused.
func (s *Session) EachPoint(visit func(*Point)) {
	if _, err := s.play(visit); err != nil {
		panic(errors.Join(errors.New("actions that were accepted no longer replay"), err))
	}
}
