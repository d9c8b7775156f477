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
	desk := s.channels[channel]
	if desk == nil {
		if desk, _ = s.store.vacant.Peek(deskKey{s, channel}); desk == nil {
			desk = &Desk{server: s, channel: channel}
		}
		s.channels[channel] = desk
	}
	desk.waiting++
	return desk
}

// vacantDesks is how many sessions stay in memory between their actions. Any
// other is replayed when it is next wanted, so memory does not grow with the
// number that are open.
const vacantDesks = 1000

// A deskKey holds the Server and not its ID, so that no desk outlives a server's deletion.
type deskKey struct {
	server  *Server
	channel ids.Channel
}

func (s *Server) leave(desk *Desk) {
	s.mu.Lock()
	defer s.mu.Unlock()
	defer desk.mu.Unlock()
	if desk.waiting--; desk.waiting > 0 {
		return
	}
	delete(s.channels, desk.channel)
	if key := (deskKey{s, desk.channel}); desk.live != nil && desk.loaded {
		s.store.vacant.Add(key, desk)
	} else {
		s.store.vacant.Remove(key)
	}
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
