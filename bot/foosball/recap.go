package foosball

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"breakroom/bot/command"
	"breakroom/engine/dynasty"
	"breakroom/engine/league"
	"breakroom/engine/rating"
)

// finalRecap is the recap that takes a board's place in its channel.
func (o *office) finalRecap(ctx context.Context, spare SpareWork) command.Reply {
	reply := o.recap()
	o.offerReopening(&reply)
	o.addTimelineIfTime(ctx, &reply, spare)
	return reply
}

func (o *office) recap() command.Reply {
	var reply command.Reply
	if o.log.PointCount() == 0 {
		reply.Text.Addf("%s, with no points played.", o.deed(dynasty.Step{Event: o.log.Closing()}))
		return reply
	}
	reply.Text.Add(command.Heading("Foosball recap · %s", command.Count(o.log.PointCount(), "point")))
	reply.Text.Add(command.Note("%s, %s to %s. %s.", o.day(o.log.Began()), o.local(o.log.Began()).Format("15:04"),
		o.local(o.log.Closing().At).Format("15:04"), o.deed(dynasty.Step{Event: o.log.Closing()})))
	for _, longest := range []dynasty.Longest{o.log.Records().Dynasties, o.log.Records().Singles} {
		addLongest(&reply, longest, o.bareName, maxListFile)
	}
	o.addPlayers(&reply.Text)
	o.addScoresheet(&reply)
	return reply
}

func (o *office) addPlayers(text *command.Text) {
	all, err := o.server.EndedLeague()
	if err != nil {
		o.Logger.Error("a recap goes without its players", "error", err)
		return
	}
	summary := all.Summary(o.log.ID)
	if summary == nil { // reopened or deleted this very moment
		return
	}
	showings := slices.Clone(summary.Showings)
	slices.SortStableFunc(showings, func(a, b league.Showing) int {
		return cmp.Or(cmp.Compare(b.All.Won, a.All.Won), cmp.Compare(a.All.Played, b.All.Played))
	})
	text.Add(command.Bold("Points won, and ratings"))
	provisional := false
	for _, s := range showings {
		text.Addf("%s: %s · %s (%s)", o.name(s.Player), outOf(s.All), shownRating(s.After.Shown(), s.After.Provisional()), ratingChange(s.Change()))
		provisional = provisional || s.After.Provisional()
	}
	for _, p := range o.resolved(o.log.Attendees()) {
		if !slices.ContainsFunc(showings, func(s league.Showing) bool { return s.Player == p }) {
			text.Addf("%s: 0 of 0", o.name(p))
		}
	}
	if provisional {
		text.Add(provisionalNote())
	}
}

func ratingChange(change int) string {
	if change == 0 {
		return "no change"
	}
	return fmt.Sprintf("%+d", change)
}

func provisionalNote() command.Span {
	return command.Note("A rating with ? is provisional until %d points are played.", rating.SettledAfter)
}

// maxInlineSheet is the most bytes of roster and score that a recap shows in place of a file.
const maxInlineSheet = 500

func (o *office) addScoresheet(reply *command.Reply) {
	roster, replays := o.log.Scoresheet()
	names := make([]string, len(roster))
	for i, p := range roster {
		names[i] = o.bareName(p)
	}
	switch changed := !slices.Equal(roster, o.log.Roster()) || len(o.log.Attendees()) != len(roster) || len(o.log.Present()) != len(roster); {
	case o.log.MovedBetweenPoints():
		reply.Text.Addf("The roster changed during this session, so its score string alone no longer replays it.")
	case !replays:
		reply.Text.Addf("The roster changed before the first point. The score string replays the session, but gives the first dynasty's two names in the other order.")
	case changed:
		reply.Text.Addf("The roster changed, but not between two points, so the score string still replays it.")
	}
	players, points := dynasty.FormatRoster(names), o.log.Points()
	// In a pasted command, a name with a colon could pass for an option, and one with an @ for a mention.
	if len(players)+len(points) <= maxInlineSheet && !strings.ContainsAny(players, ":@") {
		reply.Text.Add(command.Block("/foosball score players:" + players + " points:" + string(points)))
		return
	}
	const name = "scoresheet.txt"
	reply.Text.Add(command.Note("The roster and the score are in %s, which /foosball score takes.", name))
	reply.Files = append(reply.Files, command.File{Name: name, Content: []byte(dynasty.FormatScoresheet(names, points))})
}
