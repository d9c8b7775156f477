package foosball

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"breakroom/bot/command"
	"breakroom/engine/dynasty"
	"breakroom/engine/league"
	"breakroom/storage"
)

const (
	historyAction = "foosball-history"
	recapAction   = "foosball-recap"
)

func (v *visit) history(context.Context) (command.Reply, error) { return v.historyPage(0) }

func (v *visit) turnHistory(context.Context) (command.Reply, error) {
	var wanted uint64
	if err := v.req.Call.Unpack(&wanted); err != nil {
		return command.Reply{}, err
	}
	reply, err := v.historyPage(wanted)
	return replacing(reply), err
}

// past returns the ended sessions. A session's number is its place in them, counted from 1.
func (o *office) past() ([]*league.Summary, error) {
	ended, err := o.server.EndedLeague()
	if err != nil {
		return nil, err
	}
	return ended.Sessions(), nil
}

func (o *office) historyPage(wanted uint64) (command.Reply, error) {
	past, err := o.past()
	if err != nil {
		return command.Reply{}, err
	} else if len(past) == 0 {
		return command.Reply{Text: command.Say("No session has ended yet. /foosball start opens one.")}, nil
	}
	reply := command.Reply{Text: command.Text{{command.Heading("Past sessions")}}}
	menu := &command.Menu{Prompt: "Open a recap", Call: command.NewCall(recapAction)}
	shown := pageOf(len(past), wanted)
	for back := shown.from; back < shown.to; back++ {
		number := len(past) - back
		session := past[number-1]
		choice := o.sessionChoice(number, session)
		menu.Choices = append(menu.Choices, choice)
		reply.Text.Add(command.Bold("%s", choice.Label))
		reply.Text.Addf("%s; best run %d by %s", command.Count(len(session.Showings), "player"), session.Best.Length, o.duo(session.Best.Pair))
	}
	reply.Rows = []command.Row{{Menu: menu}}
	shown.addTo(&reply, func(page uint64) command.Call { return command.NewCall(historyAction, page) })
	return reply, nil
}

// sessionChoice carries the ID, which unlike the number outlasts the deletion of an earlier session.
func (o *office) sessionChoice(number int, session *league.Summary) command.Choice {
	return command.Choice{
		Label: fmt.Sprintf("#%d · %s · %s", number, o.day(session.Ended), command.Count(session.Points, "point")),
		Value: fmt.Sprintf("s%d", session.ID),
	}
}

func (v *visit) suggestSession(typed string) (choices []command.Choice, err error) {
	past, err := v.past()
	for i := len(past) - 1; i >= 0 && len(choices) < maxChoices; i-- {
		choices = append(choices, labelled([]command.Choice{v.sessionChoice(i+1, past[i])}, typed)...)
	}
	return choices, err
}

// pastSession finds an ended session by its number, by its label in the history, or by its ID as in the CSV.
func (o *office) pastSession(typed string) (log *storage.Log, label string, err error) {
	past, err := o.past()
	if err != nil {
		return nil, "", err
	}
	word, _, _ := strings.Cut(strings.TrimLeft(strings.ToLower(typed), "# "), " ")
	number, _ := strconv.Atoi(word)
	if digits, isID := strings.CutPrefix(word, "s"); isID {
		id, _ := strconv.ParseUint(digits, 10, 64)
		number = 1 + slices.IndexFunc(past, func(s *league.Summary) bool { return s.ID == dynasty.SessionID(id) })
	}
	if number < 1 || number > len(past) {
		return nil, "", command.Refuse("There is no past session %s; it may have been reopened or deleted. /foosball history lists them by number.", command.Quote(typed))
	}
	log, err = o.server.Session(past[number-1].ID)
	return log, o.sessionChoice(number, past[number-1]).Label, err
}

func (v *visit) openRecap(ctx context.Context) (command.Reply, error) {
	if len(v.req.Values) != 1 {
		return command.Reply{}, command.ErrOutdated
	}
	log, _, err := v.pastSession(v.req.Values[0])
	if err != nil {
		return command.Reply{}, err
	}
	done, err := v.req.BeginWork(ctx, command.ComputeLane)
	if err != nil {
		return command.Reply{}, err
	}
	defer done()
	past := v.about(log)
	reply := past.recap()
	past.addTimeline(&reply)
	if log.Channel == v.req.Channel {
		past.offerReopening(&reply)
	}
	return reply, nil
}
