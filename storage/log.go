package storage

import (
	"errors"
	"fmt"
	"math"

	"breakroom/engine/dynasty"
	"breakroom/engine/ids"
	"breakroom/engine/league"
)

// ErrNoSession is the error for a session that was deleted, or is another server's.
var ErrNoSession = errors.New("no such session")

// A Log is a stored session, replayed.
//
// An open session's events go to the journal, one key each, so a point costs
// the same however many came before. Closing packs them into the session's own
// value, which keeps the journal small and a league quick to load.
type Log struct {
	ID      dynasty.SessionID
	Channel ids.Channel
	*dynasty.Session

	batch uint64 // as in its header
}

// Entry returns the session's place in history.
func (l *Log) Entry() league.Entry { return league.EntryOf(l.ID, l.Channel, l.Session) }

// packedLog returns a session's header followed by all its events.
func (t tx) packedLog(server ids.Server, id dynasty.SessionID) ([]byte, error) {
	packed, err := t.get(sessionsBucket, sessionKey(server, id))
	if err != nil {
		return nil, err
	} else if packed == nil {
		return nil, ErrNoSession
	}
	err = t.scan(journalBucket, sessionKey(server, id), func(_, event []byte) error {
		packed = append(packed, event...) // copies, since get leaves no spare capacity
		return nil
	})
	return packed, err
}

// A logReader reads one server's sessions, and reuses its memory from one to the next.
type logReader struct {
	server ids.Server
	events []dynasty.Event // of the session read last
}

func (r *logReader) read(t tx, id dynasty.SessionID) (*Log, error) {
	packed, err := t.packedLog(r.server, id)
	if err != nil {
		return nil, err
	}
	if r.events, err = unpackEvents(r.events[:0], packed[headerSize:]); err != nil {
		return nil, fmt.Errorf("session %d: %w", id, err)
	}
	session, err := dynasty.Replay(r.events)
	if err != nil {
		return nil, fmt.Errorf("%w: session %d does not replay: %s", ErrDamaged, id, err.Error())
	}
	head := decodeHeader(packed)
	return &Log{id, head.channel, session, head.batch}, nil
}

// Session returns a copy of a session, open or closed, as it is on disk.
func (s *Server) Session(id dynasty.SessionID) (log *Log, err error) {
	rec, err := s.currentRecord()
	if err != nil {
		return nil, err
	}
	err = s.store.view(func(t tx) error {
		log, err = (&logReader{server: s.id}).read(t, id)
		return err
	})
	if err == nil && log.batch > rec.Imports {
		return nil, ErrNoSession
	}
	return log, err
}

// eachOpen visits the server's open sessions.
func (r *logReader) eachOpen(t tx, visit func(*Log) error) error {
	return t.scan(openBucket, serverKey(r.server), func(_, id []byte) error {
		log, err := r.read(t, dynasty.SessionID(number(id, 0)))
		if err != nil {
			return err
		}
		return visit(log)
	})
}

// journal stores the newest event of an open session.
func (t tx) journal(server ids.Server, log *Log, event dynasty.Event) error {
	return t.put(journalBucket, numbers(uint64(server), uint64(log.ID), uint64(log.Version())), appendEvent(nil, event))
}

func (t tx) markOpen(server ids.Server, log *Log) error {
	if t.has(openBucket, openKey(server, log.Channel)) {
		return dynasty.ErrOpen
	}
	return t.put(openBucket, openKey(server, log.Channel), numbers(uint64(log.ID)))
}

// pack stores the newest event of a closed session, and lists the session as ended.
func (t tx) pack(server ids.Server, log *Log, event dynasty.Event) error {
	packed, err := t.packedLog(server, log.ID)
	if err != nil {
		return err
	}
	if _, err := t.removeWhile(journalBucket, sessionKey(server, log.ID), math.MaxInt, always); err != nil {
		return err
	}
	return t.putEnded(server, log.Entry(), appendEvent(packed, event))
}

func (t tx) putEnded(server ids.Server, entry league.Entry, packed []byte) error {
	return errors.Join(
		t.put(sessionsBucket, sessionKey(server, entry.ID), packed),
		t.put(endedBucket, endedKey(server, entry), packed[:headerSize]))
}

func (t tx) removeEnded(server ids.Server, entry league.Entry) error {
	return errors.Join(t.remove(sessionsBucket, sessionKey(server, entry.ID)), t.remove(endedBucket, endedKey(server, entry)))
}

func decodeEntry(key, value []byte) league.Entry {
	return league.Entry{Ended: toTime(number(key, 1)), ID: dynasty.SessionID(number(key, 2)), Channel: decodeHeader(value).channel}
}
