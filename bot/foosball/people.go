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
		if roster[i], err = v.identify(ctx, v.besideGuest(entry, entries)); err != nil {
			return nil, err
		}
		// A merged guest's name and a mention can be one person.
		known := v.people.Lookup(roster[i])
		if slices.ContainsFunc(roster[:i], func(who league.Identity) bool {
			return who.Distinct() == roster[i].Distinct() || known != dynasty.Nobody && v.people.Lookup(who) == known
		}) {
			return nil, twice(cmp.Or(v.people.Person(known).Name, roster[i].Name))
		}
	}
	return roster, nil
}

// besideGuest takes "Alex" for the member where the roster also has "Alex (guest)", as a recap's does.
func (v *visit) besideGuest(entry dynasty.Entry, roster []dynasty.Entry) dynasty.Entry {
	members, guest := v.people.MembersNamed(entry.Name), dynasty.FoldName(entry.Name+league.GuestMark)
	if len(members) == 1 && slices.ContainsFunc(roster, func(other dynasty.Entry) bool { return dynasty.FoldName(other.Name) == guest }) {
		return dynasty.Entry{User: v.people.Person(members[0]).User}
	}
	return entry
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
	if entry = v.orSender(entry); entry.User != 0 {
		return v.member(ctx, entry.User)
	}
	name, mentioned := strings.CutPrefix(entry.Name, "@")
	if members := v.people.MembersNamed(name); mentioned && len(members) == 1 {
		return v.people.Person(members[0]).Identity, nil
	}
	if v.people.Lookup(league.Identity(entry)) != dynasty.Nobody {
		return league.Identity(entry), nil
	}
	if p := v.people.Marked(name); p != dynasty.Nobody {
		return v.people.Person(p).Identity, v.checkRemembered(p)
	}
	own, _ := league.CutGuestMark(entry.Name)
	return league.Identity{Name: own}, nil
}

// orSender takes "me" for the sender, unless someone is called that.
func (v *visit) orSender(entry dynasty.Entry) dynasty.Entry {
	if strings.EqualFold(entry.Name, "me") && len(v.meanings(entry)) == 0 {
		return dynasty.Entry{User: v.req.User.ID}
	}
	return entry
}

func (v *visit) checkRemembered(p dynasty.Player) error {
	if v.people.Person(p).Forgotten() {
		return command.Refuse("%s has been forgotten, and only their results remain.", v.name(p))
	}
	return nil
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
		member, err = v.req.Transport.Member(ctx, id)
		if _, worded := errors.AsType[*command.Refusal](err); worded {
			return league.Identity{}, err
		} else if err != nil {
			return league.Identity{}, command.Explain(err, "I could not look up a member just now. Try again in a moment.")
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
	// A name as shown may have quotes of its own, or be over the limit with its mark.
	if shown := (dynasty.Entry{Name: dynasty.CleanName(typed)}); !strings.Contains(typed, "<@") && len(v.meanings(shown)) > 0 {
		return shown, nil
	}
	entry, err := dynasty.ParseEntry(typed)
	return v.orSender(entry), err
}

// meanings returns the known players that an entry may mean, the likeliest first.
// Where nobody new can be meant, a plain name may also be a member's.
func (v *visit) meanings(entry dynasty.Entry) []dynasty.Player {
	var players []dynasty.Player
	if p := v.people.Lookup(league.Identity(entry)); p != dynasty.Nobody {
		players = append(players, v.people.Resolve(p))
	}
	name := strings.TrimPrefix(entry.Name, "@")
	players = append(players, v.people.MembersNamed(name)...)
	if p := v.people.Marked(name); len(players) == 0 && p != dynasty.Nobody {
		return []dynasty.Player{p}
	}
	return players
}

// known returns the player that an option names, who must not have been forgotten.
func (v *visit) known(option string) (dynasty.Player, error) {
	p, err := v.onRecord(option)
	if err != nil {
		return dynasty.Nobody, err
	}
	return p, v.checkRemembered(p)
}

// onRecord returns the player that an option names, who may be a former one.
func (v *visit) onRecord(option string) (dynasty.Player, error) {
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
