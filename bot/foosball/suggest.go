package foosball

import (
	"fmt"
	"slices"
	"strings"

	"breakroom/bot/command"
	"breakroom/engine/dynasty"
	"breakroom/storage"
)

func (v *visit) suggestAnyone(typed string) ([]command.Choice, error) {
	return v.suggestWho(typed, func(dynasty.Player) bool { return true }), nil
}

func (v *visit) suggestGuest(typed string) ([]command.Choice, error) {
	return v.suggestWho(typed, func(p dynasty.Player) bool { return v.people.Person(p).User == 0 }), nil
}

func (v *visit) suggestMember(typed string) ([]command.Choice, error) {
	return v.suggestWho(typed, func(p dynasty.Player) bool { return v.people.Person(p).User != 0 }), nil
}

func (v *visit) suggestAbsent(typed string) ([]command.Choice, error) {
	present, err := v.present()
	return v.suggestWho(typed, func(p dynasty.Player) bool { return !slices.Contains(present, p) }), err
}

// suggestPresent goes by the names on the board, so that it also offers someone forgotten in mid-session.
func (v *visit) suggestPresent(typed string) ([]command.Choice, error) {
	present, err := v.present()
	var choices []command.Choice
	for _, p := range present {
		if strings.Contains(dynasty.FoldName(v.people.Name(p)), dynasty.FoldName(bare(typed))) {
			choices = append(choices, v.choice(p))
		}
	}
	return choices, err
}

func (v *visit) suggestWho(typed string, wanted func(dynasty.Player) bool) []command.Choice {
	var choices []command.Choice
	for _, p := range v.people.Search(bare(typed)) {
		if len(choices) < maxChoices && wanted(p) {
			choices = append(choices, v.choice(p))
		}
	}
	return choices
}

func bare(typed string) string { return strings.TrimPrefix(dynasty.CleanName(typed), "@") }

func (v *visit) choice(p dynasty.Player) command.Choice {
	name := v.people.Name(p)
	if user := v.people.Person(p).User; user != 0 {
		return command.Choice{Label: "@" + name, Value: fmt.Sprintf("<@%d>", user)}
	}
	return command.Choice{Label: name, Value: name}
}

// present returns who is in the channel's session, with merges followed.
func (v *visit) present() (players []dynasty.Player, err error) {
	err = v.server.AtDesk(v.req.Channel, storage.Cause{}, func(desk *storage.Desk) error {
		if log := desk.Live(); log != nil {
			players = v.resolved(log.Present())
		}
		return nil
	})
	return players, err
}

func (o *office) resolved(players []dynasty.Player) []dynasty.Player {
	all := make([]dynasty.Player, len(players))
	for i, p := range players {
		all[i] = o.people.Resolve(p)
	}
	return all
}
