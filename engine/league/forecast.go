package league

import (
	"breakroom/engine/dynasty"
	"breakroom/engine/rating"
)

// A Forecast lays one live session over a league, to tell the chance of the
// next point. It follows single points one at a time, and starts again from the
// session's first point after anything else. The zero value is ready to use.
type Forecast struct {
	ledger  *ledger
	base    *League // when last followed
	version int     // of the session, when last followed
}

// WhiteChance returns the chance that White wins the next point at a playable table.
func (f *Forecast) WhiteChance(base *League, session *dynasty.Session) float64 {
	f.follow(base, session)
	seated, size := f.ledger.seat(base, session.Table().Teams())
	white, black := ratingsOf(seated[dynasty.White]), ratingsOf(seated[dynasty.Black])
	return rating.Chance(white[:size], black[:size])
}

func (f *Forecast) follow(base *League, session *dynasty.Session) {
	sameBase := f.base == base
	latest := session.Latest()
	switch {
	case sameBase && session.Version() == f.version:
	case sameBase && session.Version() == f.version+1 && latest.Kind == dynasty.Score && len(latest.Points) == 1:
		point := session.LastPoint()
		f.ledger.add(base, &point)
	default:
		f.ledger = newLedger()
		session.EachPoint(func(point *dynasty.Point) { f.ledger.add(base, point) })
	}
	f.base, f.version = base, session.Version()
}
