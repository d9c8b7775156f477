package foosball

import (
	"context"
	"math/rand/v2"
	"slices"

	"breakroom/bot/command"
	"breakroom/engine/dynasty"
	"breakroom/engine/league"
)

func (v *visit) start(ctx context.Context) (reply command.Reply, err error) {
	var roster []league.Identity
	if typed, given := v.req.Options["players"]; given {
		if roster, err = v.roster(ctx, typed); err != nil {
			return command.Reply{}, err
		}
	}
	return v.takeTurn(ctx, func(t *turn) (command.Reply, error) {
		if err := t.open(roster); err != nil {
			return command.Reply{}, err
		}
		return t.show(ctx), nil
	})
}

// open starts play with a roster, or else opens the lobby. It never pushes anyone out.
func (t *turn) open(roster []league.Identity) error {
	switch {
	case t.log == nil && roster == nil:
		return t.record(dynasty.Event{Kind: dynasty.Lobby})
	case t.log == nil:
	case t.log.Started():
		return command.Refuse("A session is running in this channel, with %s so far. /foosball board shows it, and /foosball end ends it.",
			command.Count(t.log.PointCount(), "point"))
	case roster == nil:
		return nil
	case len(t.log.Roster()) > 0:
		return command.Refuse("A lobby is open in this channel, with %s in it. /foosball board shows it, and /foosball end closes it.",
			t.list(t.log.Roster(), shortList))
	}
	players, err := t.server.Enrol(roster...)
	if err != nil {
		return err
	}
	return t.record(dynasty.Event{Kind: dynasty.Start, Players: players})
}

func enoughToStart(s *dynasty.Session) bool { return len(s.Roster()) >= 2 }

func (t *turn) startInOrder() error { return t.startWith(slices.Clone(t.log.Roster())) }

func (t *turn) startShuffled() error {
	order := slices.Clone(t.log.Roster())
	rand.New(rand.NewPCG(t.Seeds(), 0)).Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	return t.startWith(order)
}

func (t *turn) startWith(order []dynasty.Player) error {
	switch {
	case t.log.Started():
		return command.Refuse("Play has started already.")
	case !enoughToStart(t.log.Session):
		return command.Refuse("It takes two players to start. Tap Join, or add a guest with /foosball join.")
	}
	return t.record(dynasty.Event{Kind: dynasty.Start, Players: order})
}

func (t *turn) lobby() command.Reply {
	roster := t.log.Roster()
	text := command.Text{{command.Heading("Foosball · who is playing?")}}
	if len(roster) == 0 {
		text.Addf("Nobody yet.")
	} else {
		text.Add(command.Bold("%d in: ", len(roster)), command.Plain("%s", t.list(roster, longList)))
	}
	text.Add(command.Note("%s. The first four take the table. /foosball join adds a guest.%s", t.deed(t.log.Latest()), t.guestNote()))
	return command.Reply{Text: text, Rows: []command.Row{
		command.Buttons(joinButton.on(t.log), leaveButton.on(t.log), againButton.on(t.log)),
		{Menu: &command.Menu{Prompt: "Add members", Call: pickButton.on(t.log).Call}},
		command.Buttons(startButton.on(t.log), shuffleButton.on(t.log)),
		command.Buttons(endButton.on(t.log)),
	}}
}
