package foosball

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"breakroom/bot/command"
	"breakroom/engine/ids"
	"breakroom/engine/league"
)

func (v *visit) configure(context.Context) (reply command.Reply, err error) {
	if len(v.req.Options) > 0 {
		if v.settings, err = v.server.EditSettings(v.cause(), v.applyOptions); err != nil {
			return command.Reply{}, err
		}
	}
	text := command.Text{{command.Heading("Foosball settings")}}
	addFact(&text, "Time zone", "%s, where it is %s", v.settings.Zone, v.local(v.now).Format("Mon 15:04"))
	addFact(&text, "Idle sessions close after", "%s", command.Count(v.settings.IdleMinutes, "minute"))
	if channel := v.settings.DigestChannel; channel == 0 {
		addFact(&text, "Weekly digest", "off")
	} else {
		text.Add(command.Bold("Weekly digest: "), command.Plain("Mondays at 09:00 in "),
			command.Span{Style: command.ChannelStyle, Content: strconv.FormatUint(uint64(channel), 10)})
	}
	addFact(&text, "Season", "%d", v.settings.CurrentSeason())
	return command.Reply{Text: text}, nil
}

func (v *visit) applyOptions(settings *league.Settings) error {
	if typed, given := v.req.Options["timezone"]; given && !findZone(typed, &settings.Zone) {
		return command.Refuse("I don't know the time zone %s. Name it by its main city, as in Europe/Berlin or New York.", command.Quote(typed))
	}

	minutes, err := v.req.Integer("idle-minutes", int64(settings.IdleMinutes))
	if err != nil {
		return err
	} else if minutes < league.MinIdleMinutes || minutes > league.MaxIdleMinutes {
		return command.Refuse("idle-minutes goes from %d to %d.", league.MinIdleMinutes, league.MaxIdleMinutes)
	}
	settings.IdleMinutes = int(minutes)

	channel, err := v.req.Integer("digest-channel", 0)
	switch digest := v.req.Options["digest"]; {
	case digest == "false" && channel != 0:
		return command.Refuse("Either pick a digest channel or stop the digest, but not both.")
	case digest == "false":
		settings.DigestChannel = 0
	case channel != 0:
		settings.DigestChannel = ids.Channel(channel)
	case digest == "true":
		settings.DigestChannel = v.req.Channel
	}
	return err
}

// findZone takes an IANA name in any case, with or without its region.
func findZone(typed string, zone *league.Zone) bool {
	words := strings.Fields(strings.ReplaceAll(typed, "_", " "))
	asTyped := strings.Join(words, "_")
	titled := strings.ReplaceAll(cases.Title(language.English).String(strings.Join(words, " ")), " ", "_")
	for _, region := range []string{"", "Europe/", "America/", "Asia/", "Africa/", "Australia/", "Pacific/", "Atlantic/", "Indian/"} {
		for _, name := range []string{asTyped, titled, strings.ToUpper(asTyped)} {
			if zone.UnmarshalText([]byte(region+name)) == nil {
				return true
			}
		}
	}
	return false
}

func (v *visit) newSeason(context.Context) (command.Reply, error) {
	all, err := v.server.League()
	if err != nil {
		return command.Reply{}, err
	}
	settings, err := v.server.EditSettings(v.cause(), func(settings *league.Settings) error {
		if current := settings.CurrentSeason(); len(slices.Collect(all.During(settings.Season(current)))) == 0 {
			return command.Refuse("Season %d has no points yet, so it goes on.", current)
		}
		settings.SeasonStarts = append(settings.SeasonStarts, v.now.UTC())
		if err := settings.Check(); err != nil {
			return command.Refuse("I cannot start another season: %v.", err)
		}
		return nil
	})
	if err != nil {
		return command.Reply{}, err
	}
	season := settings.CurrentSeason()
	return command.Reply{Text: command.Text{
		{command.Heading("Season %d begins", season)},
		{command.Plain("The leaderboards start afresh, and ratings carry over. The last season stays at:")},
		{command.Block("/foosball leaderboard period:season " + strconv.Itoa(season-1))},
	}}, nil
}
