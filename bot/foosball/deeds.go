package foosball

import (
	"fmt"
	"time"

	"github.com/dustin/go-humanize"

	"breakroom/bot/command"
	"breakroom/engine/dynasty"
)

// deed says who did what: "Alex logged White".
func (o *office) deed(step dynasty.Step) string {
	who := o.name(step.By)
	own := len(step.Players) == 1 && o.people.Resolve(step.Players[0]) == o.people.Resolve(step.By)
	switch kind := step.Kind; {
	case kind == dynasty.Score:
		return who + " logged " + pointsInWords(step.Points)
	case kind == dynasty.Undo:
		return who + " undid " + o.undone(step.Undone)
	case kind == dynasty.Join && own:
		return who + " joined"
	case kind == dynasty.Join:
		return who + " added " + o.list(step.Players, shortList)
	case kind == dynasty.Leave && own:
		return who + " left"
	case kind == dynasty.Leave:
		return who + " took " + o.name(step.Players[0]) + " out"
	case kind == dynasty.Skip && own:
		return who + " went to the back of the line"
	case kind == dynasty.Skip:
		return who + " sent " + o.name(step.Players[0]) + " to the back of the line"
	case kind == dynasty.Swap:
		return who + " swapped " + o.name(step.Players[0]) + " and " + o.name(step.Players[1])
	case kind == dynasty.Lobby:
		return who + " opened the lobby"
	case kind == dynasty.Start:
		return who + " started the session"
	case kind == dynasty.End:
		return who + " ended the session"
	case kind == dynasty.Reopen:
		return who + " reopened the session"
	case kind == dynasty.Correct:
		return fmt.Sprintf("%s corrected point %d", who, step.Number)
	}
	return "The session was idle, and closed"
}

func (o *office) undone(action dynasty.Event) string {
	if action.Kind == dynasty.Score {
		if len(action.Points) == 1 {
			return pointsInWords(action.Points) + "'s point"
		}
		return pointsInWords(action.Points)
	}
	who := o.list(action.Players, shortList)
	switch action.Kind {
	case dynasty.Join:
		return "adding " + who
	case dynasty.Leave:
		return "taking " + who + " out"
	case dynasty.Skip:
		return "sending " + who + " to the back of the line"
	default:
		return "swapping " + o.name(action.Players[0]) + " and " + o.name(action.Players[1])
	}
}

func pointsInWords(points dynasty.Points) string {
	if len(points) == 1 {
		return points.At(0).String()
	}
	return fmt.Sprintf("%s (%s)", command.Count(len(points), "point"), command.Shorten(string(points), 20))
}

func (o *office) ago(then time.Time) string {
	if o.now.Sub(then) < time.Second {
		return "just now"
	}
	return humanize.RelTime(then, o.now, "ago", "")
}
