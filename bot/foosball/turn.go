package foosball

import (
	"context"
	"errors"

	"breakroom/bot/command"
	"breakroom/engine/dynasty"
	"breakroom/storage"
)

// A turn is a visit that has its channel to itself, with that channel's session
// in hand, also once it has ended it. Nothing in a turn waits for the network.
type turn struct {
	*visit
	desk *storage.Desk
	// expired is a session that this turn found idle and closed. Its recap is
	// posted afterwards, unless the reply shows it and clears this.
	expired *storage.Log
}

// A move changes the session of a turn, or refuses to.
type move func(*turn) error

// takeTurn closes an idle session first, so that tomorrow's tap never extends
// yesterday's game, however long the bot was down.
func (v *visit) takeTurn(ctx context.Context, play func(*turn) (command.Reply, error)) (reply command.Reply, err error) {
	t := &turn{visit: v}
	err = v.server.AtDesk(v.req.Channel, v.cause(), func(desk *storage.Desk) (err error) {
		if t.expired, err = v.expire(desk); err != nil {
			return err
		}
		t.desk, t.log = desk, desk.Live()
		reply, err = play(t)
		return err
	})
	if t.expired != nil {
		v.about(t.expired).announce(ctx, v.req.BeginSpareWork)
	}
	return reply, err
}

// typed makes a command of a move. It answers with a fresh board.
func typed(do move) handler {
	return func(v *visit, ctx context.Context) (command.Reply, error) {
		return v.takeTurn(ctx, func(t *turn) (command.Reply, error) { return t.play(ctx, do) })
	}
}

// play makes a move in the running session, and shows what comes of it.
func (t *turn) play(ctx context.Context, do move) (command.Reply, error) {
	if t.log == nil {
		return t.noSession(ctx)
	}
	before := t.log.Version()
	switch err := do(t); {
	case errors.Is(err, errUnseen):
		return t.watchDelivery(t.showUnseen(ctx)), nil
	case err != nil:
		return command.Reply{}, err
	case t.log.Version() == before:
		return t.show(ctx), nil
	}
	return t.watchDelivery(t.show(ctx)), nil
}

// noSession answers with the recap if this very turn closed the session, since a reply gets in where a post may not.
func (t *turn) noSession(ctx context.Context) (command.Reply, error) {
	idle := t.expired
	if idle == nil || idle.PointCount() == 0 {
		return command.Reply{}, errNoSession
	}
	t.expired = nil
	reply := t.about(idle).finalRecap(ctx, t.req.BeginSpareWork)
	reply.Then = append(reply.Then, privately("That session had closed for being idle, so I changed nothing. /foosball start opens a new one."))
	return reply, nil
}

// show draws the session as it stands: a lobby, a board or a recap.
func (t *turn) show(ctx context.Context) command.Reply {
	t.unseen.Delete(t.log.ID)
	switch {
	case t.log.Closed():
		return t.finalRecap(ctx, t.req.BeginSpareWork)
	case t.log.Started():
		return t.board()
	}
	return t.lobby()
}

// signed returns the event as the sender's, now.
func (v *visit) signed(event dynasty.Event) (dynasty.Event, error) {
	by, err := v.server.Enrol(identityOf(v.req.User))
	if err != nil {
		return event, err
	}
	event.By, event.At = by[0], v.now
	return event, nil
}

// record returns once the event is on disk. It opens the session if there is none.
func (t *turn) record(event dynasty.Event) error {
	event, err := t.signed(event)
	if err != nil {
		return err
	}
	if t.log != nil {
		if err := t.checkSeen(); err != nil {
			return err
		}
		return t.desk.Append(t.cause(), event)
	}
	err = t.desk.Open(t.cause(), event)
	t.log = t.desk.Live()
	return err
}

func (t *turn) look() error { return nil }
func (t *turn) undo() error { return t.record(dynasty.Event{Kind: dynasty.Undo}) }
func (t *turn) end() error  { return t.record(dynasty.Event{Kind: dynasty.End}) }
