// Package foosball answers /foosball and /foosball-admin, and does what falls
// due by the clock: closing idle sessions and posting weekly digests.
//
// Three types nest. An office is one server's data. A visit is one request in
// an office. A turn is a visit that has its channel's session to itself.
package foosball

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"breakroom/bot/command"
	"breakroom/engine/ids"
	"breakroom/engine/league"
	"breakroom/storage"
)

// A Game is what the foosball commands run on.
type Game struct {
	Store  *storage.Store
	Poster command.Poster
	Seeds  func() uint64 // one for each shuffle; called concurrently
	Logger *slog.Logger

	unseen sync.Map // by SessionID, the version whose board was lost on its way
}

// An office is one server's data at one moment.
type office struct {
	*Game
	server   *storage.Server
	people   *league.Directory
	settings league.Settings
	now      time.Time
	log      *storage.Log // the session in hand, if any
}

func (g *Game) office(id ids.Server, now time.Time) (office, error) {
	server := g.Store.Server(id)
	people, err := server.Directory()
	if err != nil {
		return office{}, err
	}
	settings, err := server.Settings()
	return office{Game: g, server: server, people: people, settings: settings, now: now}, err
}

// about returns the office with another session in hand.
func (o *office) about(log *storage.Log) *office {
	other := *o
	other.log = log
	return &other
}

// A visit is one request, in its server's office.
type visit struct {
	office
	req *command.Request
}

// A handler is a method of visit.
type handler func(*visit, context.Context) (command.Reply, error)

func (g *Game) handle(run handler) command.Handler {
	return func(ctx context.Context, req *command.Request) (command.Reply, error) {
		o, err := g.office(req.Server, req.At)
		if err != nil {
			return command.Reply{}, err
		}
		v := &visit{o, req}
		if err := v.followRenames(); err != nil && !errors.Is(err, storage.ErrNotSaved) {
			return command.Reply{}, err
		}
		reply, err := run(v, ctx)
		return reply, inWords(err)
	}
}

// followRenames keeps names current without the privileged intent that would
// announce a rename: each request brings those of its sender and its mentions.
func (v *visit) followRenames() error {
	err := v.server.Rename(identityOf(v.req.User))
	for _, member := range v.req.Mentioned {
		err = errors.Join(err, v.server.Rename(identityOf(member)))
	}
	return err
}

func (v *visit) cause() storage.Cause { return storage.Cause{Request: v.req.ID, At: v.now} }

// A suggester is a method of visit that completes an option.
type suggester func(v *visit, typed string) ([]command.Choice, error)

func (g *Game) suggest(run suggester) command.Suggester {
	return func(req *command.Request, typed string) ([]command.Choice, error) {
		o, err := g.office(req.Server, req.At)
		if err != nil {
			return nil, err
		}
		choices, err := run(&visit{o, req}, typed)
		return choices[:min(len(choices), maxChoices)], err
	}
}

const maxChoices = 25
