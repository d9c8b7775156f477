package app

import (
	"slices"
	"sync"

	"breakroom/engine/ids"
)

// presence passes on to the store which servers the bot is in. It keeps the
// list, so that a change which could not be saved is made good later.
type presence struct {
	games
	mu      sync.Mutex
	known   bool // Discord has sent the whole list
	servers []ids.Server
}

func (p *presence) Present(servers []ids.Server) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.known, p.servers = true, slices.Clone(servers)
	p.save()
}

func (p *presence) Joined(server ids.Server) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.servers = append(p.servers, server)
	p.save()
}

func (p *presence) Removed(server ids.Server) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.servers = slices.DeleteFunc(p.servers, func(s ids.Server) bool { return s == server })
	p.save()
}

// refresh reports whether the store agrees with Discord.
func (p *presence) refresh() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.save()
}

func (p *presence) save() bool {
	if !p.known {
		return false
	}
	err := p.store.SetPresent(p.servers, p.Clock())
	if err != nil {
		p.Log.Error("could not note which servers the bot is in", "error", err)
	}
	return err == nil
}
