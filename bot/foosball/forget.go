package foosball

import (
	"context"
	"math"

	"breakroom/bot/command"
	"breakroom/engine/dynasty"
)

const (
	forgetMeAction = "foosball-forget-me"
	forgetAction   = "foosball-forget"
)

var errNothingStored = command.Refuse("I hold nothing about you in this server.")

func (v *visit) askToForgetMe(context.Context) (command.Reply, error) {
	if v.me() == dynasty.Nobody {
		return command.Reply{}, errNothingStored
	}
	return confirming(forgetting("your"), "Forget me", command.NewCall(forgetMeAction)), nil
}

func (v *visit) forgetMe(context.Context) (command.Reply, error) {
	me := v.me()
	if me == dynasty.Nobody {
		return command.Reply{}, errNothingStored
	}
	return v.forgetPlayer(me)
}

func (v *visit) askToForget(context.Context) (command.Reply, error) {
	p, err := v.known("player")
	if err != nil {
		return command.Reply{}, err
	}
	return confirming(forgetting(v.name(p)+"'s"), "Forget them", command.NewCall(forgetAction, uint64(p))), nil
}

func (v *visit) forget(context.Context) (command.Reply, error) {
	var number uint64
	if err := v.req.Call.Unpack(&number); err != nil {
		return command.Reply{}, err
	}
	p := dynasty.Player(min(number, math.MaxUint32))
	if person := v.people.Person(p); person.Forgotten() || person.MergedInto != dynasty.Nobody {
		return command.Reply{}, command.Refuse("They have been forgotten or merged since. Nothing was changed.")
	}
	return v.forgetPlayer(p)
}

func forgetting(whose string) command.Text {
	return command.Text{
		{command.Bold("Remove %s name and ID from this server's data?", whose)},
		{command.Plain("They go from every session, ranking and deck find. The points stay, as a former player's, so that everyone else's results stand. This cannot be undone.")},
	}
}

func (v *visit) forgetPlayer(p dynasty.Player) (command.Reply, error) {
	if err := v.server.Forget(v.cause(), p); err != nil {
		return command.Reply{}, err
	}
	return replacing(privately("Forgotten. Past sessions now say %s. Messages that I have posted in Discord stay until someone deletes them.", v.name(p))), nil
}
