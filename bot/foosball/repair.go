package foosball

import (
	"context"
	"errors"
	"strings"

	"breakroom/bot/command"
	"breakroom/engine/dynasty"
	"breakroom/storage"
)

const deleteAction = "foosball-delete"

func (v *visit) merge(ctx context.Context) (command.Reply, error) {
	guest, err := v.known("guest")
	if err != nil {
		return command.Reply{}, err
	}
	guestName := command.Isolate(v.people.Person(guest).Name)
	if v.people.Person(guest).User != 0 {
		return command.Reply{}, command.Refuse("That name belongs to the member %s. Only a guest can be merged, and only once.", guestName)
	}
	entry, err := v.entry("member")
	if err != nil {
		return command.Reply{}, err
	}
	who, err := v.identify(ctx, entry)
	if err != nil {
		return command.Reply{}, err
	} else if who.User == 0 {
		return command.Reply{}, command.Refuse("%s is not a mention. Type @ and pick the member.", command.Quote(who.Name))
	}
	member, err := v.server.Enrol(who)
	if err != nil {
		return command.Reply{}, err
	}

	switch err := v.server.Merge(v.cause(), guest, member[0]); {
	case errors.Is(err, storage.ErrPlayedTogether):
		return command.Reply{}, command.Refuse("%s and %s have been in a session together, so they cannot be one person.", v.name(guest), v.name(member[0]))
	case errors.Is(err, storage.ErrNotAGuest):
		return command.Reply{}, command.Refuse("%s has just been merged or forgotten.", guestName)
	case err != nil:
		return command.Reply{}, err
	}
	return command.Reply{Text: command.Say("The guest %s is now %s, with all their results.", guestName, v.name(member[0]))}, nil
}

func (v *visit) correct(ctx context.Context) (command.Reply, error) {
	log, label, err := v.pastSession(v.req.Options["session"])
	if err != nil {
		return command.Reply{}, err
	}
	number, err := v.req.Integer("point", 0)
	if err != nil {
		return command.Reply{}, err
	} else if number < 1 || number > int64(log.PointCount()) {
		return command.Reply{}, command.Refuse("That session's points go from 1 to %s.", command.Number(log.PointCount()))
	}
	was := log.Points()[number-1 : number]
	event, becomes := dynasty.Event{Kind: dynasty.Correct, Number: int(number)}, "is removed"
	if typed := v.req.Options["scored"]; !strings.EqualFold(strings.TrimSpace(typed), "none") {
		if event.Points, err = dynasty.ParsePoints(typed); err != nil {
			return command.Reply{}, err
		}
		becomes = "is now " + pointsInWords(event.Points)
	}
	if event.Points == was {
		return command.Reply{}, command.Refuse("Point %d is %s's already.", number, pointsInWords(was))
	}

	if event, err = v.signed(event); err != nil {
		return command.Reply{}, err
	}
	if log, err = v.server.Correct(v.cause(), log.ID, event); errors.Is(err, storage.ErrMergedSince) {
		return command.Reply{}, command.Refuse("That would put one person at the table twice, since two of that session's players have been merged.")
	} else if err != nil {
		return command.Reply{}, err
	}
	corrected := v.about(log)
	reply := corrected.recap()
	corrected.addTimelineIfTime(ctx, &reply, v.req.BeginSpareWork)
	reply.Text = append(command.Say("%s: point %d was %s, and %s. All that follows from it is worked out again.",
		label, number, pointsInWords(was), becomes), reply.Text...)
	return reply, nil
}

func (v *visit) askToDelete(context.Context) (command.Reply, error) {
	log, label, err := v.pastSession(v.req.Options["session"])
	if err != nil {
		return command.Reply{}, err
	}
	text := command.Text{{command.Bold("Delete %s?", label)}}
	text.Addf("It was played by %s. Ratings and records are worked out again without it. This cannot be undone.", v.list(log.Attendees(), shortList))
	return confirming(text, "Delete it", command.NewCall(deleteAction, uint64(log.ID))), nil
}

func confirming(question command.Text, label string, call command.Call) command.Reply {
	return command.Reply{Text: question, Private: true, Rows: []command.Row{
		command.Buttons(command.Button{Label: label, Tone: command.Dangerous, Call: call}),
	}}
}

func (v *visit) deleteSession(context.Context) (command.Reply, error) {
	var id uint64
	if err := v.req.Call.Unpack(&id); err != nil {
		return command.Reply{}, err
	}
	return replacing(privately("The session is deleted.")), v.server.Delete(v.cause(), dynasty.SessionID(id))
}
