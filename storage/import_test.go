package storage

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"breakroom/engine/dynasty"
	"breakroom/engine/league"
	"breakroom/engine/league/archive"
)

// history makes up an office's past: 30 members, of whom 5 to 10 play 50 points in each session.
func history(points int) (archive.Head, *Import) {
	const members, sessionPoints = 30, 50
	head, past := archive.Head{Settings: league.DefaultSettings()}, NewImport()
	var everyone []dynasty.Player
	for p := dynasty.Player(1); p <= members; p++ {
		everyone = append(everyone, p)
		head.Players = append(head.Players, archive.Player{Number: p, Person: league.Person{Key: uint64(p), Identity: league.Identity{Name: fmt.Sprint("p", p)}}})
	}
	random := rand.New(rand.NewPCG(1, 2))
	for left := points / sessionPoints; left > 0; left-- {
		at := monday.Add(-time.Duration(left) * 4 * time.Hour)
		random.Shuffle(members, func(i, j int) { everyone[i], everyone[j] = everyone[j], everyone[i] })
		log := []dynasty.Event{{Kind: dynasty.Start, At: at, Players: slices.Clone(everyone[:5+random.IntN(6)])}}
		for range sessionPoints {
			at = at.Add(time.Minute)
			log = append(log, dynasty.Event{Kind: dynasty.Score, At: at, By: everyone[0], Points: dynasty.Side(random.IntN(2)).Point()})
		}
		log = append(log, dynasty.Event{Kind: dynasty.End, At: at})
		replayed, err := dynasty.Replay(log)
		if err != nil {
			panic(err)
		}
		past.Add(archive.Session{ID: dynasty.SessionID(1<<40 - left), Channel: 1, Events: log}, replayed)
	}
	return head, past
}

func (o office) withHistory(points int) office {
	head, past := history(points)
	_, err := o.server().Import(context.Background(), o.cause(), head, past)
	o.must(err)
	return o
}

func TestImportIntoAnEmptyServer(t *testing.T) {
	from := newOffice(t)
	from.play("Guest Bo Cy Di Gone", "WWBWB")
	from.play("Al#7 Bo Cy Di", "BBW")
	p := from.enrol("Guest Al#7 Gone")
	from.must(from.server().Merge(from.cause(), p[0], p[1]))
	from.must(from.server().Forget(from.cause(), p[2]))
	from.addFind(0, league.Identity{User: 7, Name: "Al"})
	from.editSettings(func(s *league.Settings) { s.IdleMinutes, s.DigestChannel = 20, 5 })
	from.start(1, "Bo Cy")
	from.do(1, score("WW"))

	to := from.next()
	to.same(fmt.Sprintf("%+v", to.importOf(from.export())), "{Sessions:3 Points:10 Players:5 Finds:1 Known:0 Settings:true}")
	to.same(to.boards()+to.live(1), from.boards()+"none")
	settings, err := to.server().Settings()
	to.same(fmt.Sprint(settings.IdleMinutes, settings.DigestChannel, err), "20 0 <nil>")

	for _, o := range []office{from, to} {
		before := o.export()
		o.same(fmt.Sprint(o.importOf(from.export())), "{0 0 0 0 3 false}")
		o.restart()
		o.same(o.export(), before)
	}
}

func TestImportMatchesPeopleWhoAreHere(t *testing.T) {
	from, plain := newOffice(t), newOffice(t)
	to := from.next()
	from.play("OldName#7 bo Cy Di", "WWB")
	to.play("Di Ed Bo Al#7", "BWW")
	plain.play("Al#7 Bo Cy Di", "WWB")
	plain.play("Di Ed Bo Al#7", "BWW")
	from.enrol("Bystander")
	from.editSettings(func(s *league.Settings) { s.IdleMinutes = 20 })
	to.same(fmt.Sprintf("%+v", to.importOf(from.export())), "{Sessions:1 Points:3 Players:1 Finds:0 Known:0 Settings:false}")
	to.same(to.boards(), plain.boards())
}

func TestAnImportCannotBringBackSomeoneItMatched(t *testing.T) {
	from := newOffice(t)
	to := from.next()
	id := from.play("Zelda#7 Bo", "WW")
	zelda := to.enrol("Zelda#7")[0]
	to.importOf(from.export())
	to.must(to.server().Forget(to.cause(), zelda))
	to.must(to.server().Delete(to.cause(), id))
	to.importOf(from.export())
	if export := to.export(); strings.Contains(export, "Zelda") || strings.Contains(export, `"user"`) {
		t.Errorf("Zelda is back:\n%s", export)
	}
}

func TestNobodyEndsUpInTwoSeats(t *testing.T) {
	o := newOffice(t)
	id := o.play("Sam Bo Cy Di Al#7", "W")
	p := o.enrol("Sam Al#7")
	o.must(o.server().Merge(o.cause(), p[0], p[1]))
	before := o.export()
	o.refuses(o.reopen(1, id), ErrMergedSince)
	o.refuses(o.correct(id, 1, "WW"), ErrMergedSince)
	o.next().play("Sam Al#7", "W")
	_, err := o.tryImport(t.Context(), o.next().export())
	o.refuses(err, ErrMergedSince)
	o.same(o.export(), before)
	o.must(o.correct(id, 1, "B"))
}

func TestImportIsAllOrNothing(t *testing.T) {
	from := newOffice(t).withHistory(12_000)
	export, cancelled, crashed := from.export(), from.next(), from.next().next()
	empty := cancelled.export()

	ctx, cancel := context.WithCancel(t.Context())
	cancel() // which is noticed after the first commit
	_, err := cancelled.tryImport(ctx, export)
	from.refuses(err, context.Canceled)
	from.same(fmt.Sprint(from.store.Servers()), "[1] <nil>")

	// A crash leaves sessions that are staged, and never published.
	head, past := history(12_000)
	from.must(crashed.server().load())
	local, _, err := crashed.server().matchPeople(head, past.logs)
	from.must(err)
	from.must(crashed.server().stage(t.Context(), past.logs, local, 1))
	from.restart()
	_, err = crashed.server().Session(past.logs[0].id)
	from.refuses(err, ErrNoSession)
	from.same(fmt.Sprint(crashed.server().LastRoster(1)), "[] <nil>")

	for _, o := range []office{cancelled, crashed} {
		o.same(o.export()+o.boards(), empty+"record 0")
	}
	cancelled.importOf(export)
	from.same(cancelled.boards(), from.boards())
	crashed.withHistory(100)
	from.same(fmt.Sprint(len(crashed.league().Sessions())), "2")
}

func TestPartsHoldEverySessionOnce(t *testing.T) {
	var snapshot Snapshot
	large := appendEvent(header{}.encode(), score(dynasty.Points(make([]byte, 3<<20))))
	for id := range dynasty.SessionID(5) {
		snapshot.logs = append(snapshot.logs, packedSession{id: id, packed: large})
	}
	var got [][]dynasty.SessionID
	for i, part := range snapshot.Parts() {
		got = append(got, nil)
		for session, err := range part {
			if got[i] = append(got[i], session.ID); err != nil {
				t.Fatal(err)
			}
		}
	}
	if want := "[[0 1] [2 3] [4]]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}
