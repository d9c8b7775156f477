package foosball

import (
	"context"
	"errors"
	"time"

	"breakroom/bot/command"
	"breakroom/engine/dynasty"
	"breakroom/storage"
)

const (
	// reopenWindow covers a slip of the thumb and a long break, but not tomorrow's lunch.
	reopenWindow = 12 * time.Hour
	postTimeout  = 15 * time.Second
)

// CloseIdle closes each session that has been idle too long, and posts its recap.
func (g *Game) CloseIdle(ctx context.Context, now time.Time, spare SpareWork) error {
	sessions, err := g.Store.OpenSessions()
	for _, session := range sessions {
		if ctx.Err() == nil {
			err = errors.Join(err, g.closeIfIdle(ctx, session, now, spare))
		}
	}
	return err
}

func (g *Game) closeIfIdle(ctx context.Context, session storage.OpenSession, now time.Time, spare SpareWork) error {
	o, err := g.office(session.Server, now)
	if err != nil || now.Sub(session.Latest) < o.settings.Idle() {
		return err
	}
	var expired *storage.Log
	err = o.server.AtDesk(session.Channel, storage.Cause{}, func(desk *storage.Desk) (err error) {
		expired, err = o.expire(desk)
		return err
	})
	if expired != nil {
		o.about(expired).announce(ctx, spare)
	}
	return err
}

// expire closes the desk's session if it is idle, and then returns it.
func (o *office) expire(desk *storage.Desk) (*storage.Log, error) {
	log := desk.Live()
	if log == nil {
		return nil, nil
	}
	closing, idle := log.Expiry(o.now, o.settings.Idle())
	if !idle {
		return nil, nil
	}
	if err := desk.Append(storage.Cause{At: o.now}, closing); err != nil {
		return nil, err
	}
	return log, nil
}

// announce posts an idle session's recap where the bot may. If that fails, the history still has it.
func (o *office) announce(ctx context.Context, spare SpareWork) {
	if o.log.PointCount() == 0 {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, postTimeout)
	defer cancel()
	err := o.Poster.Post(ctx, o.log.Channel, o.finalRecap(ctx, spare))
	if err != nil && !errors.Is(err, command.ErrMayNotPost) {
		o.Logger.Warn("could not post the recap of an idle session", "channel", o.log.Channel, "error", err)
	}
}

func (o *office) mayReopen() bool { return o.now.Sub(o.log.Closing().At) < reopenWindow }

func (o *office) offerReopening(recap *command.Reply) {
	if o.mayReopen() {
		recap.Rows = []command.Row{command.Buttons(command.Button{Label: "Reopen", Call: command.NewCall(reopenAction, uint64(o.log.ID))})}
	}
}

func (v *visit) reopen(ctx context.Context) (command.Reply, error) {
	var id uint64
	if err := v.req.Call.Unpack(&id); err != nil {
		return command.Reply{}, err
	}
	return v.takeTurn(ctx, func(t *turn) (command.Reply, error) {
		if err := t.takeUp(dynasty.SessionID(id)); err != nil {
			return command.Reply{}, err
		}
		return replacing(t.show(ctx)), nil
	})
}

// takeUp makes a closed session the running one again. If it is that already, all is well.
func (t *turn) takeUp(id dynasty.SessionID) error {
	if t.log != nil && t.log.ID == id {
		return nil
	} else if t.log != nil {
		return command.Refuse("Another session is open in this channel. End it first, with /foosball end.")
	}
	closed, err := t.server.Session(id)
	if err != nil {
		return err
	} else if !t.about(closed).mayReopen() {
		return command.Refuse("That session ended over %.0f hours ago, which is the limit for reopening. /foosball start opens a new one.", reopenWindow.Hours())
	}
	event, err := t.signed(dynasty.Event{})
	if err != nil {
		return err
	}
	if t.expired != nil && t.expired.ID == id {
		t.expired = nil
	}
	err = t.desk.Reopen(t.cause(), id, event.By)
	if t.log = t.desk.Live(); errors.Is(err, storage.ErrMergedSince) {
		return command.Refuse("Two of that session's players have been merged since, so it cannot go on. /foosball start opens a new one.")
	}
	return err
}
