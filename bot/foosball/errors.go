package foosball

import (
	"errors"

	"breakroom/bot/command"
	"breakroom/engine/dynasty"
	"breakroom/storage"
)

var errNoSession = command.Refuse("No session is running in this channel. /foosball start opens one.")

// inWords turns what the engine and the store refuse into what a user is told.
// Refusals that name a player are worded where the name is known.
func inWords(err error) error {
	if _, worded := errors.AsType[*command.Refusal](err); worded || err == nil {
		return err
	}
	if mistake, ok := errors.AsType[dynasty.Mistake](err); ok {
		return command.Refuse("%s", mistake)
	}
	switch {
	case errors.Is(err, storage.ErrRepeated):
		return command.ErrAnswered
	case errors.Is(err, storage.ErrNotSaved):
		return notSaved(err, "That")
	case errors.Is(err, storage.ErrNoSession):
		return command.Refuse("That session has been deleted.")
	case errors.Is(err, dynasty.ErrOpen):
		return command.Refuse("That session is running. End it first.")
	case errors.Is(err, dynasty.ErrNotStarted):
		return command.Refuse("Play has not started. Tap Start in the lobby; /foosball board shows it again.")
	case errors.Is(err, dynasty.ErrTooFew):
		return command.Refuse("A point takes two players. Tap Join, or add a guest with /foosball join.")
	case errors.Is(err, dynasty.ErrNothingToUndo):
		return command.Refuse("There is nothing to undo.")
	case errors.Is(err, dynasty.ErrFull):
		return command.Refuse("That would be more than %d players, which is the limit of a session.", dynasty.MaxPlayers)
	case errors.Is(err, dynasty.ErrNobodyWaiting):
		return command.Refuse("Nobody is waiting, so there is no line to go to the back of.")
	case errors.Is(err, dynasty.ErrSamePlayer):
		return command.Refuse("A swap takes two different players.")
	case errors.Is(err, dynasty.ErrTooManyPoints):
		return command.Refuse("That would be more than %s, which is the limit of a session. End it, and start another.",
			command.Count(dynasty.MaxPoints, "point"))
	case errors.Is(err, dynasty.ErrTooManyEvents):
		return command.Refuse("The session has had %s, which is the limit. End it, and start another.",
			command.Count(dynasty.MaxEvents, "action"))
	}
	return err
}

func notSaved(cause error, what string) error {
	return command.Explain(cause, "%s was not saved, and nothing has changed. The host's disk may be full; try again once there is room.", what)
}
