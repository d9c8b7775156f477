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

// commit stores a change that memory has already. If it fails, the desk starts
// from the disk again, so an unsaved point never shows.
func (d *Desk) commit(cause Cause, change func(tx) error) error {
	d.loaded = false
	if err := d.server.store.updateOnce(cause, change); err != nil {
		return errors.Join(err, d.load())
	}
	d.loaded = true
	return nil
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
	if ended == nil || d.live == nil || !d.live.Table().Playable() {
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
