package storage

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"breakroom/engine/dynasty"
	"breakroom/engine/ids"
	"breakroom/engine/league"
)

type people = map[dynasty.Player]league.Person

// Directory returns the server's people. It stays current, and is for reading only.
func (s *Server) Directory() (*league.Directory, error) {
	if err := s.load(); err != nil {
		return nil, err
	}
	return s.directory, nil
}

func (t tx) people(server ids.Server) (people, error) {
	all := people{}
	err := t.scan(playersBucket, serverKey(server), func(key, value []byte) error {
		var person league.Person
		if err := json.Unmarshal(value, &person); err != nil {
			return fmt.Errorf("player %d of server %d: %w", number(key, 1), server, err)
		}
		all[dynasty.Player(number(key, 1))] = person
		return nil
	})
	return all, err
}

func (t tx) putPeople(server ids.Server, changed people) error {
	for _, p := range slices.Sorted(maps.Keys(changed)) {
		if err := putJSON(t, playersBucket, playerKey(server, p), changed[p]); err != nil {
			return err
		}
	}
	return nil
}

// savePeople commits changed records, with any further change. The caller holds the people lock.
func (s *Server) savePeople(cause Cause, changed people, also func(tx) error) error {
	err := s.store.updateOnce(cause, func(t tx) error { return errors.Join(t.putPeople(s.id, changed), also(t)) })
	if err == nil {
		s.directory.Put(changed)
	}
	return err
}

func nothingElse(tx) error { return nil }

// Enrol returns each person's number, and gives new people one. A member's
// name is brought up to date; a guest keeps the spelling first used.
func (s *Server) Enrol(who ...league.Identity) ([]dynasty.Player, error) {
	if err := s.load(); err != nil {
		return nil, err
	}
	who, players := slices.Clone(who), make([]dynasty.Player, len(who))
	current := true
	for i := range who {
		if who[i].Name = dynasty.FitName(who[i].Name); who[i] == (league.Identity{}) {
			return nil, errors.New("a player needs an account or a name")
		}
		players[i] = s.directory.Lookup(who[i])
		current = current && players[i] != dynasty.Nobody && !s.renamed(players[i], who[i])
	}
	if current {
		return players, nil
	}

	s.people.Lock()
	defer s.people.Unlock()
	changed, added := people{}, map[league.Identity]dynasty.Player{}
	for i, identity := range who {
		p := cmp.Or(s.directory.Lookup(identity), added[identity.Distinct()])
		if p == dynasty.Nobody {
			p = s.lastPlayer + dynasty.Player(len(added)) + 1
			added[identity.Distinct()], changed[p] = p, league.Person{Key: rand.Uint64(), Identity: identity}
		} else if s.renamed(p, identity) {
			changed[p] = league.Person{Key: s.directory.Person(p).Key, Identity: identity}
		}
		players[i] = p
	}
	if err := s.savePeople(Cause{}, changed, nothingElse); err != nil {
		return nil, err
	}
	s.lastPlayer += dynasty.Player(len(added))
	return players, nil
}

func (s *Server) renamed(p dynasty.Player, who league.Identity) bool {
	stored := s.directory.Person(p)
	return stored.User != 0 && stored.User == who.User && who.Name != "" && stored.Name != who.Name
}

// Rename brings a member's name up to date, and stores nothing about one who is not known.
func (s *Server) Rename(who league.Identity) error {
	who.Name = dynasty.FitName(who.Name)
	if err := s.load(); err != nil || !s.renamed(s.directory.Lookup(who), who) {
		return err
	}
	s.people.Lock()
	defer s.people.Unlock()
	p := s.directory.Lookup(who)
	if p == dynasty.Nobody { // forgotten this very moment
		return nil
	}
	return s.savePeople(Cause{}, people{p: {Key: s.directory.Person(p).Key, Identity: who}}, nothingElse)
}

// Forget removes a person's name and account, and the guests' names merged
// into them. Logs hold only their number, so everyone's results stand.
func (s *Server) Forget(cause Cause, p dynasty.Player) error {
	if err := s.load(); err != nil {
		return err
	}
	s.bulk.Lock()
	defer s.bulk.Unlock()
	s.people.Lock()
	defer s.people.Unlock()
	changed := people{}
	for _, other := range s.directory.Players() {
		if s.directory.Resolve(other) == s.directory.Resolve(p) {
			person := s.directory.Person(other)
			person.Identity = league.Identity{}
			changed[other] = person
		}
	}
	return s.savePeople(cause, changed, func(t tx) error { return t.askForScrub(cause.At) })
}
