package foosball

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"

	"breakroom/bot/command"
	"breakroom/engine/dynasty"
	"breakroom/engine/ids"
	"breakroom/engine/league"
)

func (v *visit) joinTyped(ctx context.Context) (command.Reply, error) {
	entry, err := v.entry("player")
	if err != nil {
		return command.Reply{}, err
	}
	who, err := v.identify(ctx, entry) // before the turn, as it may ask Discord
	if err != nil {
		return command.Reply{}, err
	}
	return typed(func(t *turn) error {
		if met := t.attendeesMeant(entry); len(met) > 0 {
			p, err := t.likeliest(entry, met)
			if err = cmp.Or(err, t.checkRemembered(p)); err != nil {
				return err
			}
			who = t.people.Person(p).Identity
		}
		return t.join(who)
	})(v, ctx)
}

// attendeesMeant returns those who have been in the session and go by an entry, the likeliest first.
func (t *turn) attendeesMeant(entry dynasty.Entry) []dynasty.Player {
	attendees := t.resolved(t.log.Attendees())
	return slices.DeleteFunc(t.meanings(entry), func(p dynasty.Player) bool { return !slices.Contains(attendees, p) })
}

func (t *turn) joinMe() error { return t.join(identityOf(t.req.User)) }

func (t *turn) joinPicked() error {
	var picked []league.Identity
	for _, value := range t.req.Values {
		id, _ := strconv.ParseUint(value, 10, 64)
		if member, found := t.req.Mentioned[ids.User(id)]; found && !member.Bot {
			picked = append(picked, identityOf(member))
		}
	}
	if len(picked) == 0 {
		return command.Refuse("Pick people who are in this server. Bots cannot play.")
	}
	return t.join(picked...)
}

func (t *turn) joinLastRoster() error {
	last, err := t.server.LastRoster(t.req.Channel)
	if err != nil {
		return err
	}
	var again []league.Identity
	for _, p := range t.resolved(last) {
		if person := t.people.Person(p); !person.Forgotten() && !slices.Contains(again, person.Identity) {
			again = append(again, person.Identity)
		}
	}
	if len(again) == 0 {
		return command.Refuse("There is no last time yet. Tap Join, or add members from the menu.")
	}
	return t.join(again[:min(len(again), dynasty.MaxPlayers)]...)
}

// join adds those who are not in yet, as one action.
func (t *turn) join(who ...league.Identity) error {
	present := t.resolved(t.log.Present())
	newcomers := slices.DeleteFunc(slices.Clone(who), func(one league.Identity) bool {
		return slices.Contains(present, t.people.Resolve(t.people.Lookup(one)))
	})
	switch {
	case len(newcomers) == 0 && len(who) == 1:
		return command.Refuse("%s in already.", t.subject(dynasty.Entry{User: who[0].User, Name: t.bareName(t.people.Lookup(who[0]))}, "are", "is"))
	case len(newcomers) == 0:
		return command.Refuse("They are all in already.")
	case len(present)+len(newcomers) > dynasty.MaxPlayers:
		return dynasty.ErrFull // before their names are stored
	}
	players, err := t.server.Enrol(newcomers...)
	if err != nil {
		return err
	}
	return t.record(dynasty.Event{Kind: dynasty.Join, Players: players})
}

func (t *turn) leave() error { return t.moveAbout(dynasty.Leave, "player") }
func (t *turn) skip() error  { return t.moveAbout(dynasty.Skip, "player") }
func (t *turn) swap() error  { return t.moveAbout(dynasty.Swap, "player", "with") }

// moveAbout records an event for the players that the options name.
func (t *turn) moveAbout(kind dynasty.Kind, options ...string) error {
	event := dynasty.Event{Kind: kind}
	for _, option := range options {
		p, err := t.findPresent(option)
		if err != nil {
			return err
		}
		event.Players = append(event.Players, p)
	}
	err := t.record(event)
	if errors.Is(err, dynasty.ErrLastInLine) {
		return command.Refuse("%s is last in line already.", t.name(event.Players[0]))
	}
	return err
}

// findPresent returns the number that someone has in the session, which a merge leaves as it was.
func (t *turn) findPresent(option string) (dynasty.Player, error) {
	entry, err := t.entry(option)
	if err != nil {
		return dynasty.Nobody, err
	}
	present := t.log.Present()
	resolved, meanings := t.resolved(present), t.meanings(entry)
	meanings = slices.DeleteFunc(meanings, func(p dynasty.Player) bool { return !slices.Contains(resolved, p) })
	if len(meanings) > 0 {
		p, err := t.likeliest(entry, meanings)
		return present[slices.Index(resolved, p)], err
	}
	return dynasty.Nobody, command.Refuse("%s not in this session.", t.subject(entry, "are", "is"))
}
