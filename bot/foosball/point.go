package foosball

import (
	"context"
	"errors"
	"time"

	"breakroom/bot/command"
	"breakroom/engine/dynasty"
	"breakroom/storage"
)

// echoWindow is how soon after a point someone else's tap may be for the same goal.
const echoWindow = 3 * time.Second

func (v *visit) point(ctx context.Context) (command.Reply, error) {
	points, err := dynasty.ParsePoints(v.req.Options["scored"])
	if err != nil {
		return command.Reply{}, err
	}
	return v.takeTurn(ctx, func(t *turn) (command.Reply, error) {
		if t.log != nil && t.echoes(points) {
			return t.askAboutEcho(pointButton(points.At(0)))
		}
		return t.play(ctx, score(points))
	})
}

func score(points dynasty.Points) move {
	return func(t *turn) error {
		err := t.record(dynasty.Event{Kind: dynasty.Score, Points: points})
		if errors.Is(err, storage.ErrNotSaved) {
			return notSaved(err, "The point")
		}
		return err
	}
}

// echoes reports whether a single point may be the goal that someone else has
// just logged. One person logging quickly is catching up.
func (t *turn) echoes(points dynasty.Points) bool {
	last := t.log.LastPoint()
	return t.log.PointCount() > 0 && points == last.Scorer().Point() &&
		t.now.Sub(last.At) <= echoWindow && t.people.Resolve(last.By) != t.me()
}

// askAboutEcho leaves a receipt, since a second delivery may come when the window has passed.
func (t *turn) askAboutEcho(b button) (command.Reply, error) {
	last := t.log.LastPoint()
	question := command.Say("%s logged %s %s, so I did not log yours. Was it another goal?", t.name(last.By), last.Scorer(), t.ago(last.At))
	return t.ask(b, question), t.desk.Decline(t.cause())
}
