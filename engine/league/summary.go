package league

import (
	"cmp"
	"time"

	"breakroom/engine/dynasty"
	"breakroom/engine/ids"
	"breakroom/engine/rating"
)

// A Tally is points won out of points played.
type Tally struct{ Won, Played int32 }

func (t *Tally) count(won bool) {
	t.Played++
	if won {
		t.Won++
	}
}

func (t *Tally) add(more Tally) { t.Won, t.Played = t.Won+more.Won, t.Played+more.Played }

// Reversed returns the tally as the opponent sees it.
func (t Tally) Reversed() Tally { return Tally{Won: t.Played - t.Won, Played: t.Played} }

// Percent returns the share won, rounded. It is 0 when nothing was played.
func (t Tally) Percent() int { return int(0.5 + 100*float64(t.Won)/float64(max(t.Played, 1))) }

// Strength ranks shares. It adds 20 evenly split points, so that 3 of 3 does not beat 70 of 100.
func (t Tally) Strength() float64 { return (float64(t.Won) + 10) / (float64(t.Played) + 20) }

// A Form is a rating, and how many points it rests on.
type Form struct {
	rating.Rating
	Points int
}

// Provisional reports whether the rating rests on too few points to rank.
func (f Form) Provisional() bool { return f.Points < rating.SettledAfter }

// A Showing is what one player did in a session, or over several.
type Showing struct {
	Player           dynasty.Player
	All              Tally
	Offense, Defense Tally // doubles only
	Broken           int32 // dynasties that the player helped to end
	SinglesRun       int32 // the longest
	Before, After    Form
}

// Change returns how far the shown rating moved.
func (s *Showing) Change() int { return s.After.Shown() - s.Before.Shown() }

// add takes in a later showing of the same player.
func (s *Showing) add(later *Showing) {
	s.All.add(later.All)
	s.Offense.add(later.Offense)
	s.Defense.add(later.Defense)
	s.Broken += later.Broken
	s.SinglesRun = max(s.SinglesRun, later.SinglesRun)
	s.After = later.After
}

// A Meeting is what two players did at the same table.
type Meeting struct {
	Pair     dynasty.Pair // the lower number first
	Together Tally
	Against  Tally // as the first of the pair sees it
	Dynasty  int32 // their longest
}

func (m *Meeting) add(more *Meeting) {
	m.Together.add(more.Together)
	m.Against.add(more.Against)
	m.Dynasty = max(m.Dynasty, more.Dynasty)
}

// A Summary is all that the league keeps of a session. Its players are resolved.
type Summary struct {
	Entry
	Points   int
	Live     bool
	Best     dynasty.Run // the first of the longest dynasties, or else of the longest singles runs
	Showings []Showing
	Meetings []Meeting

	record int // the server's longest dynasty, this session included
}

// An Entry places a session in its server's history. Sessions are rated in the
// order of their ends, and then of their IDs.
type Entry struct {
	Ended   time.Time
	ID      dynasty.SessionID
	Channel ids.Channel
}

// EntryOf returns a session's place. A live one counts as ending at its last point.
func EntryOf(id dynasty.SessionID, channel ids.Channel, session *dynasty.Session) Entry {
	if session.Closed() {
		return Entry{session.Closing().At, id, channel}
	}
	return Entry{session.LastPoint().At, id, channel}
}

// Compare orders entries as they are rated.
func (e Entry) Compare(other Entry) int {
	return cmp.Or(e.Ended.Compare(other.Ended), cmp.Compare(e.ID, other.ID))
}
