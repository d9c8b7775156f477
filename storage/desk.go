package storage

import (
	"errors"
	"sync"

	"breakroom/engine/dynasty"
	"breakroom/engine/ids"
	"breakroom/engine/league"
)

// A Desk is the sole right to change one channel's session. One channel's
// actions take turns at it, while different channels run side by side.
type Desk struct {
	server  *Server
	channel ids.Channel
	waiting int // those at the desk or queueing for it; guarded by the server's mu

	mu       sync.Mutex
	loaded   bool // live agrees with the disk
	live     *Log
	forecast league.Forecast
}

// AtDesk runs act with the channel to itself. It returns ErrRepeated without
// running it if the request has changed anything before.
func (s *Server) AtDesk(channel ids.Channel, cause Cause, act func(*Desk) error) error {
	if err := s.load(); err != nil {
		return err
	}
	desk := s.queueAt(channel)
	desk.mu.Lock()
	defer s.leave(desk)
	if cause.Request != 0 {
		if err := s.store.checkFresh(cause); err != nil {
			return err
		}
	}
	if err := desk.load(); err != nil {
		return err
	}
	return act(desk)
}

func (s *Server) queueAt(channel ids.Channel) *Desk {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.channels[channel] == nil {
		s.channels[channel] = &Desk{server: s, channel: channel}
	}
	s.channels[channel].waiting++
	return s.channels[channel]
}

// leave keeps a desk in memory only while its channel has a session.
func (s *Server) leave(desk *Desk) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if desk.waiting--; desk.waiting == 0 && (desk.live == nil || !desk.loaded) {
		delete(s.channels, desk.channel)
	}
	desk.mu.Unlock()
}

func (d *Desk) load() error {
	if d.loaded {
		return nil
	}
	d.live, d.forecast = nil, league.Forecast{}
	err := d.server.store.view(func(t tx) error {
		id, err := t.get(openBucket, openKey(d.server.id, d.channel))
		if err == nil && id != nil {
			d.live, err = (&logReader{server: d.server.id}).read(t, dynasty.SessionID(number(id, 0)))
		}
		return err
	})
	d.loaded = err == nil
	return err
}

// Live returns the channel's open session, or nil. It may be read only at the
// desk. Once it has closed, it no longer changes and may be kept.
func (d *Desk) Live() *Log { return d.live }

// commit stores a change that memory has already. If it fails, the next turn
// at the desk starts from the disk again, so an unsaved point never shows.
func (d *Desk) commit(cause Cause, change func(tx) error) error {
	d.loaded = false
	err := d.server.store.updateOnce(cause, change)
	d.loaded = err == nil
	return err
}

func stamp(event dynasty.Event) dynasty.Event {
	event.At = toTime(fromTime(event.At))
	return event
}

// Open begins a session with its first event. The request's ID becomes the session's.
func (d *Desk) Open(cause Cause, event dynasty.Event) error {
	if d.live != nil {
		return dynasty.ErrOpen
	}
	event = stamp(event)
	log := &Log{ID: dynasty.SessionID(cause.Request), Channel: d.channel, Session: &dynasty.Session{}}
	if err := log.Apply(event); err != nil {
		return err
	}
	server := d.server.id
	d.live, d.forecast = log, league.Forecast{}
	return d.commit(cause, func(t tx) error {
		if t.has(sessionsBucket, sessionKey(server, log.ID)) {
			return ErrRepeated
		}
		packed := appendEvent(header{channel: d.channel}.encode(), event)
		return errors.Join(t.put(sessionsBucket, sessionKey(server, log.ID), packed), t.markOpen(server, log))
	})
}

// Append adds an event to the live session, and returns once it is on disk.
func (d *Desk) Append(cause Cause, event dynasty.Event) error {
	log, server := d.live, d.server.id
	if log == nil {
		return dynasty.ErrClosed
	}
	event = stamp(event)
	if err := log.Apply(event); err != nil {
		return err
	}
	if !log.Closed() {
		return d.commit(cause, func(t tx) error { return t.journal(server, log, event) })
	}
	d.live = nil
	return d.server.changeHistory(func() (league.Entry, error) {
		return log.Entry(), d.commit(cause, func(t tx) error {
			return errors.Join(t.pack(server, log, event), t.remove(openBucket, openKey(server, d.channel)))
		})
	})
}

// Reopen makes one of the channel's closed sessions its live one again.
func (d *Desk) Reopen(cause Cause, id dynasty.SessionID, by dynasty.Player) error {
	if d.live != nil {
		return dynasty.ErrOpen
	}
	server := d.server.id
	event := stamp(dynasty.Event{Kind: dynasty.Reopen, At: cause.At, By: by})
	return d.server.changeHistory(func() (league.Entry, error) {
		log, err := d.server.Session(id)
		if err != nil {
			return league.Entry{}, err
		} else if log.Channel != d.channel {
			return league.Entry{}, ErrNoSession
		}
		entry := log.Entry()
		if err := log.Apply(event); err != nil {
			return entry, err
		}
		d.live, d.forecast = log, league.Forecast{}
		return entry, d.commit(cause, func(t tx) error {
			return errors.Join(t.journal(server, log, event), t.markOpen(server, log), t.remove(endedBucket, endedKey(server, entry)))
		})
	})
}

// An Outlook is what the league adds to a live board.
type Outlook struct {
	Known        bool // false while a large league loads
	WhiteChance  float64
	ServerRecord int
}

// Outlook never waits for a large league, so that a tap is as quick in a server with years of history.
func (d *Desk) Outlook() Outlook {
	ended := d.server.leagueAtHand()
	if ended == nil || !d.live.Table().Playable() {
		return Outlook{}
	}
	return Outlook{true, d.forecast.WhiteChance(ended, d.live.Session), ended.Record()}
}

// A Place is a channel of a server.
type Place struct {
	Server  ids.Server
	Channel ids.Channel
}

// OpenPlaces lists the channels that have an open session.
func (s *Store) OpenPlaces() (places []Place, err error) {
	err = s.view(func(t tx) error {
		return t.scan(openBucket, nil, func(key, _ []byte) error {
			places = append(places, Place{ids.Server(number(key, 0)), ids.Channel(number(key, 1))})
			return nil
		})
	})
	return places, err
}
