package foosball

import (
	"breakroom/bot/command"
	"breakroom/engine/dynasty"
	"breakroom/storage"
)

// A button is something to tap in a lobby, on a board or under a recap.
type button struct {
	action string // stands in messages for good
	face   command.Button
	do     move
	// anyway is set where a tap means something else once the board has moved on.
	// Such a tap is asked about first, and this is the label that confirms it.
	anyway string
	points dynasty.Points // those that it logs

	enabled func(*dynasty.Session) bool // nil for always
}

func pointButton(side dynasty.Side) button {
	return button{
		action: "foosball-" + string(side.Point()),
		face:   command.Button{Label: side.String(), Emoji: circle(side), Tone: command.Loud},
		do:     score(side.Point()),
		anyway: "Log " + side.String() + " anyway",
		points: side.Point(),

		enabled: func(s *dynasty.Session) bool { return s.Table().Playable() },
	}
}

var (
	whiteButton = pointButton(dynasty.White)
	blackButton = pointButton(dynasty.Black)
	undoButton  = button{
		action: "foosball-undo", face: command.Button{Label: "Undo"}, do: (*turn).undo,
		anyway: "Undo anyway", enabled: (*dynasty.Session).CanUndo,
	}
	endButton = button{
		action: "foosball-end", face: command.Button{Label: "End", Tone: command.Dangerous}, do: (*turn).end,
		anyway: "End anyway",
	}
	joinButton  = button{action: "foosball-join", face: command.Button{Label: "Join", Tone: command.Positive}, do: (*turn).joinMe}
	leaveButton = button{action: "foosball-leave", face: command.Button{Label: "Leave"}, do: (*turn).leave}

	pickButton  = button{action: "foosball-pick", do: (*turn).joinPicked} // drawn as a menu
	againButton = button{action: "foosball-again", face: command.Button{Label: "Same as last time"}, do: (*turn).joinLastRoster}
	startButton = button{
		action: "foosball-start", face: command.Button{Label: "Start", Tone: command.Loud}, do: (*turn).startInOrder,
		enabled: enoughToStart,
	}
	shuffleButton = button{
		action: "foosball-shuffle", face: command.Button{Label: "Shuffle and start", Tone: command.Loud}, do: (*turn).startShuffled,
		enabled: enoughToStart,
	}
)

const reopenAction = "foosball-reopen"

func (g *Game) buttonActions() []command.Action {
	actions := []command.Action{{Name: reopenAction, Handle: g.handle((*visit).reopen)}}
	for _, b := range []button{
		whiteButton, blackButton, undoButton, endButton, joinButton, leaveButton,
		pickButton, againButton, startButton, shuffleButton,
	} {
		actions = append(actions, command.Action{Name: b.action, Handle: g.handle(tapping(b))})
	}
	return actions
}

// A tap is what a button carries, so that none relies on the bot's memory.
type tap struct {
	session dynasty.SessionID
	version int  // of the session, when the button was drawn
	asked   bool // the button is under a private question, not on a board
}

func (t tap) call(action string) command.Call {
	asked := uint64(0)
	if t.asked {
		asked = 1
	}
	return command.NewCall(action, uint64(t.session), uint64(t.version), asked)
}

func readTap(call command.Call) (tap, error) {
	var session, version, asked uint64
	err := call.Unpack(&session, &version, &asked)
	return tap{dynasty.SessionID(session), int(version), asked != 0}, err
}

// on draws the button for a session as it stands.
func (b button) on(log *storage.Log) command.Button {
	b.face.Call = tap{session: log.ID, version: log.Version()}.call(b.action)
	b.face.Disabled = b.enabled != nil && !b.enabled(log.Session)
	return b.face
}
