package league

import (
	"maps"
	"slices"

	"breakroom/engine/dynasty"
	"breakroom/engine/rating"
)

// A League is a server's sessions, rated in order. It never changes, so anyone
// may read it; a Builder makes the next one.
type League struct {
	directory *Directory
	sessions  []*Summary // only those with points
	forms     map[dynasty.Player]Form
}

// New returns a league without sessions.
func New(directory *Directory) *League {
	return &League{directory: directory, forms: map[dynasty.Player]Form{}}
}

// Sessions returns the sessions, oldest first, for reading only.
func (l *League) Sessions() []*Summary { return l.sessions }

// Summary returns the summary of a session, or nil if it has no points or is not in the league.
func (l *League) Summary(id dynasty.SessionID) *Summary {
	for _, summary := range slices.Backward(l.sessions) {
		if summary.ID == id {
			return summary
		}
	}
	return nil
}

// Form returns a resolved player's rating after the last session.
func (l *League) Form(p dynasty.Player) Form {
	if form, known := l.forms[p]; known {
		return form
	}
	return Form{Rating: rating.New()}
}

// Record returns the length of the server's longest dynasty.
func (l *League) Record() int {
	if len(l.sessions) == 0 {
		return 0
	}
	return l.sessions[len(l.sessions)-1].record
}

// A Builder makes a league out of an earlier one and further sessions.
type Builder struct {
	next   *League
	ledger *ledger
}

// Extend starts from the whole league.
func (l *League) Extend() *Builder {
	next := &League{l.directory, slices.Clone(l.sessions), maps.Clone(l.forms)}
	return &Builder{next, newLedger()}
}

// Rewind starts from the league as it stood before an entry. Every change to
// history is a rewind to the place that it touches and a replay from there,
// which is why it always equals a replay from scratch.
func (l *League) Rewind(to Entry) *Builder {
	b := l.Extend()
	kept, _ := slices.BinarySearchFunc(l.sessions, to, func(s *Summary, to Entry) int { return s.Compare(to) })
	for _, summary := range slices.Backward(l.sessions[kept:]) {
		for _, showing := range summary.Showings {
			b.next.forms[showing.Player] = showing.Before
		}
	}
	b.next.sessions = slices.Delete(b.next.sessions, kept, len(l.sessions))
	return b
}

// Add rates the next session.
func (b *Builder) Add(entry Entry, session *dynasty.Session) {
	if session.PointCount() == 0 {
		return
	}
	l := b.next
	b.ledger.reset()
	session.EachPoint(func(point *dynasty.Point) { b.ledger.add(l, point) })
	for _, showing := range b.ledger.showings {
		l.forms[showing.Player] = showing.After
	}

	records := session.Records()
	best := records.Dynasties
	if best.Length == 0 {
		best = records.Singles
	}
	pair := dynasty.Pair{l.directory.Resolve(best.Pairs[0][0]), l.directory.Resolve(best.Pairs[0][1])}
	l.sessions = append(l.sessions, &Summary{
		Entry:    entry,
		Points:   session.PointCount(),
		Live:     !session.Closed(),
		Best:     dynasty.Run{Pair: pair, Length: best.Length},
		Showings: slices.Clone(b.ledger.showings),
		Meetings: slices.Clone(b.ledger.meetings),
		record:   max(l.Record(), records.Dynasties.Length),
	})
}

// League returns the result. The builder must not be used afterwards.
func (b *Builder) League() *League { return b.next }
