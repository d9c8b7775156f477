package foosball

import (
	"context"
	"slices"
	"time"

	"breakroom/bot/command"
	"breakroom/engine/league"
)

const leaderboardAction = "foosball-leaderboard"

// A ranking is one kind of leaderboard.
type ranking struct {
	measure league.Measure
	command.Choice
	result func(league.Standing) string
}

var rankings = []ranking{
	{league.ByRating, command.Choice{Label: "Rating", Value: "rating"}, func(s league.Standing) string { return shownRating(s.Value, s.Provisional) }},
	{league.ByDynasty, command.Choice{Label: "Longest dynasty", Value: "dynasty"}, func(s league.Standing) string { return command.Count(s.Value, "point") }},
	{league.ByPair, command.Choice{Label: "Best pair", Value: "pair"}, shareWon},
	{league.ByPoints, command.Choice{Label: "Points won", Value: "points"}, func(s league.Standing) string { return outOf(s.Tally) }},
	{league.ByOffense, command.Choice{Label: "Offense", Value: "offense"}, shareWon},
	{league.ByDefense, command.Choice{Label: "Defense", Value: "defense"}, shareWon},
	{league.ByBroken, command.Choice{Label: "Dynasties broken", Value: "broken"}, func(s league.Standing) string { return command.Number(s.Value) }},
}

func shareWon(s league.Standing) string { return share(s.Tally) }

func rankingChoices() (choices []command.Choice) {
	for _, r := range rankings {
		choices = append(choices, r.Choice)
	}
	return choices
}

func (v *visit) leaderboard(context.Context) (reply command.Reply, err error) {
	by, during := 0, lately
	if value, given := v.req.Options["by"]; given {
		by = slices.IndexFunc(rankings, func(r ranking) bool { return r.Value == value })
	}
	if typed, given := v.req.Options["period"]; given {
		if during, err = v.parseSpan(typed); err != nil {
			return command.Reply{}, err
		}
	}
	return v.standings(by, during, 0)
}

func (v *visit) turnLeaderboard(context.Context) (command.Reply, error) {
	var measure, during, wanted uint64
	if err := v.req.Call.Unpack(&measure, &during, &wanted); err != nil {
		return command.Reply{}, err
	}
	by := slices.IndexFunc(rankings, func(r ranking) bool { return uint64(r.measure) == measure })
	reply, err := v.standings(by, span(during), wanted)
	return replacing(reply), err
}

// standings draws a page of the ranking at an index of rankings.
func (o *office) standings(index int, during span, wanted uint64) (command.Reply, error) {
	if index < 0 {
		return command.Reply{}, command.ErrOutdated
	}
	by := rankings[index]
	period, periodName, err := o.period(during)
	if err != nil {
		return command.Reply{}, err
	}
	all, err := o.server.League()
	if err != nil {
		return command.Reply{}, err
	}
	var activeSince time.Time
	if during == lately {
		activeSince = o.now.Add(-longAbsence)
	}
	rows := all.Standings(by.measure, period, activeSince)
	shown := pageOf(len(rows), wanted)

	reply := command.Reply{Text: command.Text{{command.Heading("%s · %s", by.Label, periodName)}}}
	for _, row := range rows[shown.from:shown.to] {
		reply.Text.Add(command.Bold("%d.", row.Rank), command.Plain(" %s · ", o.duo(row.Who)), command.Bold("%s", by.result(row)))
	}
	switch {
	case len(rows) == 0:
		reply.Text.Addf("Nobody to rank yet. /foosball start opens a session.")
	case by.measure == league.ByPair || by.measure == league.ByOffense || by.measure == league.ByDefense:
		reply.Text.Add(command.Note("A share counts for more when it rests on more points."))
	case rows[shown.to-1].Provisional:
		reply.Text.Add(provisionalNote())
	}
	if during == lately && len(all.Standings(by.measure, period, time.Time{})) > len(rows) {
		reply.Text.Add(command.Note("Those absent for %.0f days are left out; period:season has everyone.", longAbsence.Hours()/24))
	}
	shown.addTo(&reply, func(page uint64) command.Call {
		return command.NewCall(leaderboardAction, uint64(by.measure), uint64(during), page)
	})
	return reply, nil
}
