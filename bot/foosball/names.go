package foosball

import (
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"breakroom/bot/command"
	"breakroom/engine/dynasty"
	"breakroom/engine/league"
)

// name returns what to call a player in a sentence.
func (o *office) name(p dynasty.Player) string { return command.Isolate(o.people.Name(p)) }

// duo names one player, or two.
func (o *office) duo(pair dynasty.Pair) string {
	if pair.Singles() {
		return o.name(pair[0])
	}
	return o.name(pair[0]) + " & " + o.name(pair[1])
}

// list names as many players as fit in about room characters, and counts the rest.
func (o *office) list(players []dynasty.Player, room int) string {
	var list strings.Builder
	for i, p := range players {
		name := o.name(p)
		if room -= utf8.RuneCountInString(name) + len(", "); i > 0 && room < 0 {
			fmt.Fprintf(&list, " and %d more", len(players)-i)
			break
		}
		if i > 0 {
			list.WriteString(", ")
		}
		list.WriteString(name)
	}
	return list.String()
}

// local returns a time as the server's clocks showed it.
func (o *office) local(t time.Time) time.Time { return t.In(o.settings.Zone.Location) }

func (o *office) day(t time.Time) string { return o.local(t).Format("Mon 2 Jan 2006") }

func circle(side dynasty.Side) string { return [...]string{"⚪", "⚫"}[side] }

func outOf(tally league.Tally) string {
	return command.Number(int(tally.Won)) + " of " + command.Number(int(tally.Played))
}

func share(tally league.Tally) string { return fmt.Sprintf("%d%% (%s)", tally.Percent(), outOf(tally)) }

// shownRating marks a provisional rating with a question mark.
func shownRating(rating int, provisional bool) string {
	if provisional {
		return fmt.Sprintf("%d?", rating)
	}
	return fmt.Sprint(rating)
}
