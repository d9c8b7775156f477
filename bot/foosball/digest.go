package foosball

import (
	"context"
	"errors"
	"time"

	"breakroom/bot/command"
	"breakroom/engine/ids"
	"breakroom/engine/league"
)

// PostDigests posts each weekly digest that is due. One that fails stays due.
func (g *Game) PostDigests(ctx context.Context, now time.Time) error {
	servers, err := g.Store.Servers()
	for _, id := range servers {
		if ctx.Err() == nil {
			err = errors.Join(err, g.postDigest(ctx, id, now))
		}
	}
	return err
}

func (g *Game) postDigest(ctx context.Context, id ids.Server, now time.Time) error {
	o, err := g.office(id, now)
	if err != nil {
		return err
	}
	return o.server.OnceAWeek(now, func(settings league.Settings, week league.Period) error {
		ended, err := o.server.EndedLeague()
		if err != nil {
			return err
		}
		text := o.digest(ended, week)
		if text == nil {
			return nil
		}
		ctx, cancel := context.WithTimeout(ctx, postTimeout)
		defer cancel()
		err = g.Poster.Post(ctx, settings.DigestChannel, command.Reply{Text: text})
		if errors.Is(err, command.ErrMayNotPost) {
			// Trying again all week would count towards Discord's ban for refused requests.
			g.Logger.Warn("the weekly digest's channel is gone or closed to the bot", "server", id, "channel", settings.DigestChannel)
			return nil
		}
		return err
	})
}

// digest returns nil for a week without points.
func (o *office) digest(ended *league.League, week league.Period) command.Text {
	sessions, points := 0, 0
	for summary := range ended.During(week) {
		sessions, points = sessions+1, points+summary.Points
	}
	if sessions == 0 {
		return nil
	}
	text := command.Text{{command.Heading("Foosball · the week from %s", o.day(week.From))}}
	text.Addf("%s in %s.", command.Count(points, "point"), command.Count(sessions, "session"))
	honour := func(label string, by league.Measure, result func(league.Standing) string) {
		const mostTies = 3
		for i, row := range ended.Standings(by, week, time.Time{}) {
			if row.Rank > 1 || i == mostTies {
				break
			}
			addFact(&text, label, "%s, %s", o.duo(row.Who), result(row))
		}
	}
	honour("Longest dynasty", league.ByDynasty, func(s league.Standing) string { return command.Count(s.Value, "point") })
	honour("Best pair", league.ByPair, shareWon)
	honour("Most improved", league.ByImprovement, func(s league.Standing) string { return "up " + command.Number(s.Value) })
	return text
}
