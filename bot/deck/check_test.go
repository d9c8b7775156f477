package deck_test

import (
	"bytes"
	"context"
	"fmt"
	"image/png"
	"regexp"
	"slices"
	"strings"
	"testing"

	"breakroom/bot/command"
)

func doubled() string { return strings.Replace(sample, "H4", "H3", 1) }

func TestCheckOneDeck(t *testing.T) {
	o := newOffice(t)
	reply := o.say("/deck check cards:" + sample + "#")
	wantPublic(t, reply, "The dealer wins with 44 cards in hand.", "% of deals.")
	if got := styled(reply.Text, command.CodeStyle); !slices.Equal(got, []string{"1 44"}) {
		t.Errorf("in code type: %q", got)
	}
	wantPublic(t, o.say("/deck check cards:"+longest), "8,344 cards in 1,164 tricks, longer than 99.999999% of deals", "set by Nessler in 2022")
	wantPublic(t, o.say("/deck check cards:"+endless), "never ends", "After 34 cards in 4 tricks", "same 440 cards in 62 tricks", "Casella (2024)")
	wantPublic(t, o.say("/deck check cards:------------------JQKAJQKA/------------------JQKAJQKA"), "with 0 cards in hand", "52 cards in 1 trick,", "1  0")
}

func TestCheckMistakesArePrivate(t *testing.T) {
	o := newOffice(t)
	wantPrivate(t, o.say("/deck check cards:"+doubled()), "Deck 1, line 1: H3 is doubled; H4 is missing.", "/help")
	wantPrivate(t, o.say("/deck check cards:hello"), `"hello" is not a card`)
	wantPrivate(t, o.say("/deck check cards:#"), "There is no deck in that.")
	both := o.attach(sample)
	both.Options = map[string]string{"cards": sample}
	wantPrivate(t, o.send(t.Context(), both), "not both")
}

func TestCheckWithoutOptionsOpensAPasteBox(t *testing.T) {
	o := newOffice(t)
	form := o.say("/deck check").Form
	if form == nil {
		t.Fatal("no form")
	}
	wantPublic(t, o.send(t.Context(), command.Request{Call: form.Call, Options: map[string]string{form.Field: sample}}), "1 44")
}

func TestCheckAFewDecksWithABadOne(t *testing.T) {
	o := newOffice(t)
	reply := o.say("/deck check cards:" + sample + "#\n" + doubled() + strings.Repeat(sample, 4) + endless)
	wantPublic(t, reply, "6 decks played", "Deck 1: 1 44 the dealer wins", "Deck 3: 1 44", "Deck 7: never ends with a cycle of 440 cards", "Casella", "1 more could not be read")
	if len(reply.Then) != 1 {
		t.Fatalf("%d further messages", len(reply.Then))
	}
	wantPrivate(t, reply.Then[0], "Deck 2, line 6: H3 is doubled")

	calls := map[string]bool{}
	for _, row := range reply.Rows {
		for _, button := range row.Buttons {
			calls[button.Call.String()] = true
		}
	}
	if len(calls) != 6 || len(reply.Rows) != 2 {
		t.Fatalf("%d different buttons in %d rows", len(calls), len(reply.Rows))
	}
	wantPublic(t, o.tap(reply.Rows[1].Buttons[0]), "Replay of deck 7", endless)
}

func TestCheckAFileOfManyDecks(t *testing.T) {
	o := newOffice(t)
	reply := o.send(t.Context(), o.attach("\uFEFF"+strings.Repeat(sample+doubled(), 1200)+longest+"\n"+endless+"\n"+endless))
	wantPublic(t, reply, "1,203 decks played", "The first player wins 0 and the dealer 1,201", "Never ending: 2 decks", "The longest is deck 2401",
		"Deck 2401: It is a published record, set by Nessler in 2022.\nDeck 2402: It is the published endless deal of Casella (2024).\nThe file")
	results := string(reply.Files[0].Content)
	wantIn(t, results, "Deck 2399: 1 44 ", "Deck 2401: 1 51 (8,344 cards in 1,164 tricks)\n", "Deck 2402: never ends (cycle of 440 cards in 62 tricks)\n")
	wantPrivate(t, reply.Then[0], "Deck 20, line 77:", "In all, 1,200 decks could not be read. The file lists 1,000 of them.")
	if good, bad := strings.Count(results, "\n"), bytes.Count(reply.Then[0].Files[0].Content, []byte("\n")); good != 1203 || bad != 1000 {
		t.Errorf("the files have %d and %d lines", good, bad)
	}
}

func TestCheckFileLimit(t *testing.T) {
	o := newOffice(t)
	full := sample + strings.Repeat(" ", command.MaxTextFile-len(sample))
	wantPublic(t, o.send(t.Context(), o.attach(full)), "1 44")
	wantPrivate(t, o.send(t.Context(), o.attach(full+" ")), "over the limit of 8.0 MiB")
}

func TestHeavyWorkIsRationed(t *testing.T) {
	o := newOffice(t)
	o.pace = 0
	for range 10 {
		wantPublic(t, o.send(t.Context(), o.attach(sample)), "1 44")
	}
	replay := command.Request{Call: o.say("/deck random").Rows[0].Buttons[0].Call}
	for _, req := range []command.Request{o.attach(sample), o.parse("/deck odds hand:J"), o.parse("/deck hunt"), replay} {
		wantPrivate(t, o.send(t.Context(), req), "limited to 10 at once")
	}
	wantPublic(t, o.say("/deck check cards:"+sample), "1 44")
}

func TestHeavyWorkStopsAtShutdown(t *testing.T) {
	o := newOffice(t)
	replay := command.Request{Call: o.say("/deck random").Rows[0].Buttons[0].Call}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for _, req := range []command.Request{o.attach(sample), o.parse("/deck odds hand:J"), o.parse("/deck hunt"), replay} {
		wantPrivate(t, o.send(stopped, req), "restarting")
	}
}

func TestRandomShowsADeckAndASeedThatGiveTheSameGame(t *testing.T) {
	o := newOffice(t)
	reply := o.say("/deck random")
	text := reply.Text.String()
	again := regexp.MustCompile(`/deck random seed:\d{1,9}$`).FindString(text)
	if got := o.say(again).Text.String(); got != text {
		t.Errorf("%s gives\n%s\nafter\n%s", again, got, text)
	}
	wantIn(t, text, o.say("/deck check cards:"+styled(reply.Text, command.BlockStyle)[0]).Text.String())
	if o.say("/deck random").Text.String() == text {
		t.Error("the next deck is the same")
	}
	// A seed that someone has noted down has to deal the same deck in later releases.
	wantPublic(t, o.say("/deck random seed:1"), "SK C3 S4 H7 C6 H8 CQ HQ D9 SA D5 HK D2\n")
	wantPublic(t, o.say("/deck random seed:-9007199254740991"), "Seed -9007199254740991.")
	wantPrivate(t, o.say("/deck random seed:lucky"), "whole number")
}

func TestReplayWorksAfterARestart(t *testing.T) {
	o := newOffice(t)
	for deal, want := range map[string][]string{
		endless: {"Trick 1: F[-] D[-] F[-] D[-] F[-] D[-] F[K] D[---]. The first player takes 10. Hands: F 32, D 20.\n",
			"The cycle starts here.\nTrick 5:", "Trick 66:", "as before trick 5, so the game never ends"},
		longest: {"Trick 1164:", "The dealer has every card, and leads once more.", "Judge's line: 1 51\n"},
		sample:  {"The first player has no card to lay.", "The dealer wins with 44 cards in hand."},
	} {
		button := o.say("/deck check cards:" + deal).Rows[0].Buttons[0]
		if button.Label != "Replay" || len(button.Call.String()) > 100 {
			t.Errorf("the button is %+v", button)
		}
		o.restart()
		reply := o.tap(button)
		wantPublic(t, reply, "Replay")
		if _, err := png.DecodeConfig(bytes.NewReader(reply.Files[0].Content)); err != nil {
			t.Error(err)
		}
		wantIn(t, string(reply.Files[1].Content), want...)
	}
}

func TestReplayRefusesAButtonThatHoldsNoDeal(t *testing.T) {
	o := newOffice(t)
	for _, args := range [][]uint64{nil, {0, 0, 0}, {1 << 63, 1 << 63, 0}} {
		wantPrivate(t, o.tap(command.Button{Call: command.NewCall("deck-replay", args...)}), "older version")
	}
}

func TestEveryExampleInHelpWorks(t *testing.T) {
	o := newOffice(t)
	help := o.say("/help").Text
	examples := append(styled(help, command.BlockStyle), styled(help, command.CodeStyle)...)
	for _, example := range examples {
		wantPublic(t, o.say(example))
	}
	for _, cmd := range o.router.Commands() {
		if cmd.Name != "help" {
			wantIn(t, fmt.Sprint(examples), "/"+cmd.Name)
		}
	}
}
