package foosball

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"breakroom/bot/command"
	"breakroom/engine/league"
)

// A span is a leaderboard's period as its buttons carry it. New ones go before firstSeason.
type span uint64

const (
	lately span = iota // this season, without those who are long absent
	thisWeek
	thisMonth
	allTime
	firstSeason span = 100
)

// longAbsence is how long someone stays on the default leaderboard without playing.
const longAbsence = 60 * 24 * time.Hour

func seasonSpan(n int) span { return firstSeason + span(n-1) }

func (o *office) parseSpan(typed string) (span, error) {
	words := strings.Join(strings.FieldsFunc(strings.ToLower(typed), func(r rune) bool { return strings.ContainsRune(" -_#", r) }), "")
	switch words = strings.TrimPrefix(words, "this"); words {
	case "week":
		return thisWeek, nil
	case "month":
		return thisMonth, nil
	case "season":
		return seasonSpan(o.settings.CurrentSeason()), nil
	case "all", "alltime":
		return allTime, nil
	}
	n, err := strconv.Atoi(strings.TrimPrefix(words, "season"))
	switch {
	case err != nil:
		return 0, command.Refuse("%s is not a period. Choose week, month, season or all, or an earlier season, as in: season 1", command.Quote(typed))
	case n < 1 || n > o.settings.CurrentSeason():
		return 0, command.Refuse("There is no season %d. This is season %d.", n, o.settings.CurrentSeason())
	}
	return seasonSpan(n), nil
}

// period returns the sessions that a span takes in, and its name.
func (o *office) period(s span) (league.Period, string, error) {
	current := o.settings.CurrentSeason()
	switch {
	case s == thisWeek:
		return o.settings.Week(o.now), "this week", nil
	case s == thisMonth:
		return o.settings.Month(o.now), "this month", nil
	case s == allTime:
		return league.Period{}, "all time", nil
	case s == lately:
		s = seasonSpan(current)
	case s < firstSeason || s > seasonSpan(current):
		return league.Period{}, "", command.ErrOutdated
	}
	n := int(s-firstSeason) + 1
	return o.settings.Season(n), fmt.Sprintf("season %d", n), nil
}

func (v *visit) suggestPeriod(typed string) ([]command.Choice, error) {
	all := []command.Choice{
		{Label: "This week", Value: "week"}, {Label: "This month", Value: "month"},
		{Label: "This season", Value: "season"}, {Label: "All time", Value: "all"},
	}
	for n := v.settings.CurrentSeason() - 1; n >= 1; n-- {
		all = append(all, command.Choice{Label: fmt.Sprintf("Season %d", n), Value: fmt.Sprintf("season %d", n)})
	}
	return labelled(all, typed), nil
}

// labelled returns the choices whose labels hold what was typed.
func labelled(all []command.Choice, typed string) (choices []command.Choice) {
	typed = strings.ToLower(strings.TrimSpace(typed))
	for _, choice := range all {
		if strings.Contains(strings.ToLower(choice.Label), typed) {
			choices = append(choices, choice)
		}
	}
	return choices
}
