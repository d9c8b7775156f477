package league

import (
	"iter"

	"breakroom/engine/dynasty"
)

// During yields the sessions of a period, oldest first.
func (l *League) During(period Period) iter.Seq[*Summary] {
	return func(yield func(*Summary) bool) {
		for _, summary := range l.sessions {
			if period.Holds(summary.Ended) && !yield(summary) {
				return
			}
		}
	}
}

// showings adds up each player's sessions of a period.
func (l *League) showings(period Period) map[dynasty.Player]*Showing {
	totals := map[dynasty.Player]*Showing{}
	for summary := range l.During(period) {
		for i := range summary.Showings {
			showing := &summary.Showings[i]
			if total := totals[showing.Player]; total != nil {
				total.add(showing)
			} else {
				totals[showing.Player] = new(*showing)
			}
		}
	}
	return totals
}

// partnerships adds up the meetings of a period in which the two were partners.
func (l *League) partnerships(period Period) map[dynasty.Pair]*Meeting {
	return l.meetings(period, func(m *Meeting) bool { return m.Together.Played > 0 })
}

func (l *League) meetings(period Period, wanted func(*Meeting) bool) map[dynasty.Pair]*Meeting {
	totals := map[dynasty.Pair]*Meeting{}
	for summary := range l.During(period) {
		for i := range summary.Meetings {
			meeting := &summary.Meetings[i]
			// After a merge, a corrected session can seat both of one person's numbers.
			if meeting.Pair[0] == meeting.Pair[1] || !wanted(meeting) {
				continue
			}
			if total := totals[meeting.Pair]; total != nil {
				total.add(meeting)
			} else {
				totals[meeting.Pair] = new(*meeting)
			}
		}
	}
	return totals
}
