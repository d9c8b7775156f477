package deck_test

import (
	"context"
	"strings"
	"testing"

	"breakroom/bot/command"
	"breakroom/engine/league"
	"breakroom/storage"
)

func TestOdds(t *testing.T) {
	o := newOffice(t)
	first, dealer, _ := strings.Cut(longest, "/")
	wantPublic(t, o.say("/deck odds hand:"+first+" against:"+dealer), "wins 0.00% (exact: nothing is left to chance)", "Expected length: 8,344 cards.")
	wantPublic(t, o.say("/deck odds hand:"+endless), "The game never ends.")
	wantPublic(t, o.say("/deck odds hand:"+strings.Replace(endless, "KA", "??", 1)), "(exact).", "leaving out 1 endless game", "From all 2 ways")
	wantPublic(t, o.say("/deck odds hand:?"), "The first player wins 49.", "(±0.10 points)", "Expected length: 255 cards.", "From 1,000,000 shuffles")
	wantPrivate(t, o.say("/deck odds hand:JJJ against:J SJ"), "There are 5 jacks", "top card first")
	wantPrivate(t, o.say("/deck odds hand:J X"), `The first player's hand has "X", which is not a card.`)
}

func TestHuntsAreTheServersRecords(t *testing.T) {
	o := newOffice(t)
	o.say("/deck check cards:" + longest)
	wantPublic(t, o.say("/deck records"), "None yet", "1. 8,344 cards in 1,164 tricks: Nessler, 2022", "Never ends: Casella, 2024")

	reply := o.say("/deck hunt seconds:1")
	wantPublic(t, reply, "A new record for this server!")
	deal, length := styled(reply.Text, command.BlockStyle)[0], styled(reply.Text, command.BoldStyle)[0]
	wantPublic(t, o.say("/deck check cards:"+deal), "It takes "+length)
	wantPublic(t, o.tap(reply.Rows[0].Buttons[0]), deal)

	o.user = command.Member{ID: 11, Name: "Tom"}
	wantPublic(t, o.say("/deck hunt seconds:1"), "this server")
	o.restart()
	wantPublic(t, o.say("/deck records"), length+": Priya\n"+deal, " tricks: Tom\n")

	server := o.store.Server(o.server)
	directory, err := server.Directory()
	if err != nil {
		t.Fatal(err)
	}
	if err := server.Forget(storage.Cause{}, directory.Lookup(league.Identity{User: 10})); err != nil {
		t.Fatal(err)
	}
	records := o.say("/deck records")
	wantPublic(t, records, deal, "Tom")
	if strings.Contains(records.Text.String(), "Priya") {
		t.Errorf("a forgotten finder is named in:\n%s", records.Text)
	}

	o.server++
	wantPublic(t, o.say("/deck records"), "None yet")
}

func TestHuntShowsProgressAndStopsAtShutdown(t *testing.T) {
	o := newOffice(t)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var progress string
	o.onProgress = func(text command.Text) {
		progress = text.String()
		stop()
	}
	wantPrivate(t, o.send(ctx, o.parse("/deck hunt seconds:30")), "restarting")
	wantIn(t, progress, " s to go. The longest of ")
}

func TestHuntShowsAFindThatCouldNotBeSaved(t *testing.T) {
	o := newOffice(t)
	o.say("/deck records") // loads the server, so that only the write fails
	if err := o.store.Close(); err != nil {
		t.Fatal(err)
	}
	reply := o.say("/deck hunt seconds:1")
	o.start()
	wantPublic(t, reply, "could not save it")
	wantPublic(t, o.say("/deck check cards:"+styled(reply.Text, command.BlockStyle)[0]), styled(reply.Text, command.BoldStyle)[0])
}

func TestHuntLimits(t *testing.T) {
	o := newOffice(t)
	for _, seconds := range []string{"0", "-1", "31", "9223372036854775807"} {
		wantPrivate(t, o.say("/deck hunt seconds:"+seconds), "from 1 to 30 seconds")
	}
}
