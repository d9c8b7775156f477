package foosball

import (
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"breakroom/bot/command"
	"breakroom/engine/dynasty"
	"breakroom/engine/league"
)

// name returns what to call a player in a sentence.
func (o *office) name(p dynasty.Player) string { return command.Isolate(o.bareName(p)) }

// bareName marks a name, as in "Alex (guest)", only if a namesake is in the
// session in hand or, without one, in the server.
func (o *office) bareName(p dynasty.Player) string {
	p = o.people.Resolve(p)
	marked, own := o.people.Name(p), o.people.Person(p).Name
	if o.log == nil || own == marked || own == "" ||
		slices.ContainsFunc(o.log.Attendees(), func(other dynasty.Player) bool { return o.people.Namesakes(p, other) }) {
		return marked
	}
	return own
}

// guestNote warns that names just typed are guests', where members who are not playing have them too.
func (o *office) guestNote() string {
	latest := o.log.Latest()
	if latest.Kind != dynasty.Start && latest.Kind != dynasty.Join {
		return ""
	}
	guests := slices.DeleteFunc(slices.Clone(latest.Players), func(p dynasty.Player) bool {
		guest := o.people.Person(p)
		return guest.User != 0 || o.bareName(p) != guest.Name || len(o.people.MembersNamed(guest.Name)) == 0
	})
	switch len(guests) {
	case 0:
		return ""
	case 1:
		return " " + o.name(guests[0]) + " plays as a guest; only a mention counts for the member of that name."
	}
	return " " + o.list(guests, shortList) + " play as guests; only mentions count for the members of those names."
}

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
