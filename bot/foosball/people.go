package foosball

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"breakroom/bot/command"
	"breakroom/engine/dynasty"
	"breakroom/engine/ids"
	"breakroom/engine/league"
)

func identityOf(member command.Member) league.Identity {
	name := command.Shorten(dynasty.CleanName(member.Name), dynasty.MaxNameLength)
	return league.Identity{User: member.ID, Name: cmp.Or(name, "Nameless")}
}

// me returns the sender's number, or Nobody if they have none yet.
func (v *visit) me() dynasty.Player {
	return v.people.Resolve(v.people.Lookup(league.Identity{User: v.req.User.ID}))
}

// roster reads the people of a new session. Nobody is stored yet.
func (v *visit) roster(ctx context.Context, typed string) ([]league.Identity, error) {
	entries, err := dynasty.ParseRoster(typed)
	if err != nil {
		return nil, v.nameRepeated(ctx, err)
	}
	roster := make([]league.Identity, len(entries))
	for i, entry := range entries {
		if roster[i], err = v.identify(ctx, entry); err != nil {
			return nil, err
		}
		// A merged guest's name and a mention can be one person.
		known := v.people.Lookup(roster[i])
		if known != dynasty.Nobody && slices.ContainsFunc(roster[:i], func(who league.Identity) bool { return v.people.Lookup(who) == known }) {
			return nil, twice(v.people.Name(known))
		}
	}
	return roster, nil
}

// nameRepeated words the error for someone who is in a roster twice, and passes any other on.
func (v *visit) nameRepeated(ctx context.Context, err error) error {
	repeated, ok := errors.AsType[dynasty.RepeatedEntry](err)
	if !ok {
		return err
	}
	who, err := v.identify(ctx, repeated.Entry)
	return cmp.Or(err, twice(who.Name))
}

func twice(name string) error {
	return command.Refuse("%s is in the roster twice. List everyone once, and give namesakes different names.", command.Quote(name))
}

// identify says who an entry is. A plain name is a guest's. "@Name" is the known
// member of that name, since Discord sends a suggestion's label once it is edited.
func (v *visit) identify(ctx context.Context, entry dynasty.Entry) (league.Identity, error) {
	if entry.User != 0 {
		return v.member(ctx, entry.User)
	}
	if name, marked := strings.CutPrefix(entry.Name, "@"); marked {
		if members := v.people.MembersNamed(name); len(members) == 1 {
			return v.people.Person(members[0]).Identity, nil
		}
	}
	return league.Identity{Name: entry.Name}, nil
}

func (v *visit) member(ctx context.Context, id ids.User) (league.Identity, error) {
	member, came := v.req.Mentioned[id]
	if id == v.req.User.ID {
		member, came = v.req.User, true
	}
	if !came {
		if p := v.people.Lookup(league.Identity{User: id}); p != dynasty.Nobody {
			return v.people.Person(p).Identity, nil
		}
		var err error
		if member, err = v.req.Transport.Member(ctx, id); err != nil {
			return league.Identity{}, command.Explain(err, "I cannot find the member with ID %d in this server. Mention them again, or type their name as a guest's.", id)
		}
	}
	if member.Bot {
		return league.Identity{}, command.Refuse("%s is a bot, and cannot play.", command.Quote(member.Name))
	}
	return identityOf(member), nil
}

// entry reads the person that an option names, who is the sender if it is left out.
func (v *visit) entry(option string) (dynasty.Entry, error) {
	typed, given := v.req.Options[option]
	if !given {
		return dynasty.Entry{User: v.req.User.ID}, nil
	}
	return dynasty.ParseEntry(typed)
}

// meanings returns the known players that an entry may mean, the likeliest first.
// Where nobody new can be meant, a plain name may also be a member's.
func (v *visit) meanings(entry dynasty.Entry) []dynasty.Player {
	var players []dynasty.Player
	if p := v.people.Lookup(league.Identity(entry)); p != dynasty.Nobody {
		players = append(players, v.people.Resolve(p))
	}
	if entry.User == 0 {
		players = append(players, v.people.MembersNamed(strings.TrimPrefix(entry.Name, "@"))...)
	}
	return players
}

// known returns the stored player that an option names.
func (v *visit) known(option string) (dynasty.Player, error) {
	entry, err := v.entry(option)
	if err != nil {
		return dynasty.Nobody, err
	}
	players := v.meanings(entry)
	if len(players) == 0 {
		return dynasty.Nobody, v.neverPlayed(entry)
	}
	return v.likeliest(entry, players)
}

func (v *visit) neverPlayed(entry dynasty.Entry) error {
	return command.Refuse("%s not played in this server.", v.subject(entry, "have", "has"))
}

// likeliest returns the first of some meanings, with an error if it is just one of several namesakes.
func (v *visit) likeliest(entry dynasty.Entry, meanings []dynasty.Player) (dynasty.Player, error) {
	if len(meanings) > 1 && meanings[0] != v.people.Lookup(league.Identity(entry)) {
		return meanings[0], command.Refuse("Several members are called %s. Mention the one you mean.", command.Quote(entry.Name))
	}
	return meanings[0], nil
}

// subject starts a sentence about an entry: "You are", or "Sam is".
func (v *visit) subject(entry dynasty.Entry, verbForYou, verb string) string {
	if entry.User == v.req.User.ID {
		return "You " + verbForYou
	}
	name := cmp.Or(entry.Name, v.req.Mentioned[entry.User].Name, v.people.Person(v.people.Lookup(league.Identity(entry))).Name, "That member")
	return command.Isolate(dynasty.CleanName(name)) + " " + verb
}
