package storage

import (
	"bytes"
	"maps"
	"slices"
	"time"

	"breakroom/engine/dynasty"
	"breakroom/engine/league"
	"breakroom/engine/league/archive"
)

// A Snapshot is all of a server's data at one moment. Its logs are still
// packed, so a million points take about 12 MB.
type Snapshot struct {
	Head archive.Head
	logs []packedSession
}

type packedSession struct {
	id     dynasty.SessionID
	packed []byte // a header, then events

	// Only an import fills these in.
	ended  time.Time
	points int
}

// Snapshot copies the server's data out in one short transaction.
func (s *Server) Snapshot(now time.Time) (*Snapshot, error) {
	snapshot := &Snapshot{}
	err := s.store.view(func(t tx) error {
		rec, err := t.record(s.id)
		if err != nil {
			return err
		}
		all, err := t.people(s.id)
		if err != nil {
			return err
		}
		snapshot.Head = archive.Head{ExportedAt: now, Settings: rec.Settings, Finds: rec.Finds, Players: listPlayers(all)}
		return t.scan(sessionsBucket, serverKey(s.id), func(key, value []byte) error {
			if decodeHeader(value).batch > rec.Imports {
				return nil
			}
			id := dynasty.SessionID(number(key, 1))
			packed, err := t.packedLog(s.id, id)
			snapshot.logs = append(snapshot.logs, packedSession{id: id, packed: bytes.Clone(packed)})
			return err
		})
	})
	return snapshot, err
}

// listPlayers puts people in order, each merge pointing straight at its end.
func listPlayers(all people) []archive.Player {
	directory := league.NewDirectory()
	directory.Put(all)
	var players []archive.Player
	for _, p := range slices.Sorted(maps.Keys(all)) {
		person := all[p]
		person.MergedInto = directory.Resolve(person.MergedInto)
		players = append(players, archive.Player{Number: p, Person: person})
	}
	return players
}

// SessionCount returns how many sessions the snapshot has.
func (s *Snapshot) SessionCount() int { return len(s.logs) }

// Sessions yields every session, in the order that they opened.
func (s *Snapshot) Sessions() archive.Sessions { return unpackSessions(s.logs) }

// Parts splits the sessions into stretches of about 400,000 points, which a
// spreadsheet can open and Discord can carry.
func (s *Snapshot) Parts() []archive.Sessions {
	const partSize = 5 << 20
	var parts []archive.Sessions
	from, size := 0, 0
	for i, log := range s.logs {
		if size >= partSize {
			parts, from, size = append(parts, unpackSessions(s.logs[from:i])), i, 0
		}
		size += len(log.packed)
	}
	return append(parts, unpackSessions(s.logs[from:]))
}

func unpackSessions(logs []packedSession) archive.Sessions {
	return func(yield func(archive.Session, error) bool) {
		var events []dynasty.Event
		for _, log := range logs {
			var err error
			events, err = unpackEvents(events[:0], log.packed[headerSize:])
			if !yield(archive.Session{ID: log.id, Channel: decodeHeader(log.packed).channel, Events: events}, err) {
				return
			}
		}
	}
}
