package storage

import (
	"errors"
	"reflect"
	"testing"

	"breakroom/engine/dynasty"
)

var sampleLog = []dynasty.Event{
	{Kind: dynasty.Start, At: monday, By: 1<<32 - 1, Players: []dynasty.Player{1, 300, 70_000, 4, 5}},
	{Kind: dynasty.Score, At: monday, Points: "WWB"},
	{Kind: dynasty.Skip, At: monday, Players: []dynasty.Player{1}},
	{Kind: dynasty.Undo, At: monday},
	{Kind: dynasty.End, At: monday},
	{Kind: dynasty.Correct, At: monday, Number: 2, Points: "B"},
}

func TestEventsUnpackAsTheyWerePacked(t *testing.T) {
	if got, err := unpackEvents(nil, appendEvents(nil, sampleLog)); err != nil || !reflect.DeepEqual(got, sampleLog) {
		t.Errorf("got %+v, %v", got, err)
	}
	for _, event := range sampleLog {
		packed := appendEvent(nil, event)
		for size := 1; size < len(packed); size++ {
			if _, err := unpackEvents(nil, packed[:size]); !errors.Is(err, ErrDamaged) {
				t.Errorf("%d bytes of %+v give %v", size, event, err)
			}
		}
	}
}

func FuzzUnpackEvents(f *testing.F) {
	f.Add(appendEvents(nil, sampleLog))
	f.Fuzz(func(t *testing.T, packed []byte) {
		log, err := unpackEvents(nil, packed)
		if err != nil {
			return
		}
		if again, err := unpackEvents(nil, appendEvents(nil, log)); err != nil || !reflect.DeepEqual(again, log) {
			t.Fatalf("%+v comes back as %+v, %v", log, again, err)
		}
		if session, err := dynasty.Replay(log); err == nil {
			points := 0
			session.EachPoint(func(*dynasty.Point) { points++ })
			if points != session.PointCount() {
				t.Fatalf("%+v has %d points, and counts %d", log, points, session.PointCount())
			}
		}
	})
}
