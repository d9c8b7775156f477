package app_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"breakroom/bot/discordtest"
	"breakroom/engine/dynasty"
)

// awkwardNames returns fifty names of the greatest length.
func awkwardNames() []string {
	parts := []string{"_a_", "**b**", "`c`", "```", "@everyone", "https://example.com/x_y", "[x](https://example.com)", "🎉", "שלום", "مرحبا", "||s||", "~~", `\`, "<t:1>", "_", "*"}
	names := make([]string, dynasty.MaxPlayers)
	for i := range names {
		name := []rune(strings.Repeat(parts[i%len(parts)], dynasty.MaxNameLength))
		names[i] = string(name[:dynasty.MaxNameLength-2]) + fmt.Sprintf("%02d", i)
	}
	return names
}

func fileNamed(t *testing.T, m discordtest.Message, name string) discordtest.File {
	t.Helper()
	i := slices.IndexFunc(m.Files, func(f discordtest.File) bool { return strings.HasSuffix(f.Name, name) })
	if i < 0 {
		t.Fatalf("no %s comes with:\n%s", name, m.Text())
	}
	return m.Files[i]
}

// The stand-in fails the test for any message over a limit, and for any that could ping.
func TestFiftyAwkwardNamesStayText(t *testing.T) {
	t.Parallel()
	o := newOffice(t, discordtest.Options{})
	alex, names := o.User("Alex"), awkwardNames()
	board := alex.TypeOutdated("foosball start", map[string]string{"players": strings.Join(names, ", ")}).Message()
	unseen := slices.Clone(names)
	for point := range 60 {
		shown, effects := discordtest.Render(board.Markup())
		for _, effect := range effects {
			if !slices.Contains([]string{"bold", "heading", "note"}, effect.Kind) || strings.Contains(effect.Text, "__") {
				t.Fatalf("point %d: a name made a %s of %q", point, effect.Kind, effect.Text)
			}
		}
		if len(board.Files) > 0 {
			t.Fatalf("point %d: the board overflowed into a file", point)
		}
		unseen = slices.DeleteFunc(unseen, func(name string) bool { return strings.Contains(shown, name) })
		board = alex.Tap(board, []string{"White", "Black", "Black"}[point%3]).Message()
	}
	if len(unseen) > 0 {
		t.Errorf("never shown as typed: %q", unseen)
	}

	recap := alex.Tap(board, "End").Message()
	whole := fileNamed(t, recap, "message.txt")
	for _, name := range names {
		if !strings.Contains(string(whole.Content), name) {
			t.Errorf("the recap lacks %q", name)
		}
	}
	sheet := fileNamed(t, recap, "scoresheet.txt")
	mustSay(t, alex.Type("/foosball score", sheet).Message(), false, "50 players, 60 points")
	for _, line := range []string{"/foosball leaderboard by:pair", "/foosball history", "/foosball start"} {
		if m := alex.Type(line).Message(); m.Private() || len(m.Files) > 0 {
			t.Errorf("%s did not fit in a public message:\n%s", line, m.Text())
		}
	}
	lobby := alex.Type("/foosball board").Message()
	mustSay(t, alex.Tap(lobby, "Same as last time").Message(), false, "50 in: ")
}

func TestNamesakesAreToldApartWhereTheyMeet(t *testing.T) {
	t.Parallel()
	o := newOffice(t, discordtest.Options{})
	alex := o.User("Alex")
	board := alex.Type("/foosball start players:alex Bo Cy Di").Message()
	mustSay(t, board, false, "Offense: alex\n")
	mustSay(t, board, false, "alex plays as a guest")
	mustSay(t, alex.Tap(board, "Join").Message(), false, "Offense: alex (guest)\n")
	mustSay(t, alex.Type("/foosball skip player:Alex").Message(), false, "Line: alex (guest)")
	mustSay(t, alex.Type("/foosball leave player:Alex (guest)").Message(), false, "Alex took alex (guest) out")
}

func TestAMemberWhoCameWithoutANameIsLookedUp(t *testing.T) {
	t.Parallel()
	o := newOffice(t, discordtest.Options{Unresolved: true})
	o.User("Bo").Rename("Robert")
	mustSay(t, o.User("Alex").Type("/foosball start players:@Alex @Bo").Message(), false, "Singles: Robert")
}

func TestAMergedGuestKeepsTheirSeat(t *testing.T) {
	t.Parallel()
	o := newOffice(t, discordtest.Options{})
	alex, sam := o.User("Alex"), o.User("Samuel")
	alex.SetAdmin(true)
	board := alex.Type("/foosball start players:Sam Bo Cy Di Ed").Message()
	alex.Type("/foosball-admin merge guest:Sam member:@Samuel").Wait()
	mustSay(t, sam.Tap(board, "Join").Message(), true, "You are in already")
	mustSay(t, sam.Tap(board, "Leave").Message(), false, "Ed in at White offense, Samuel out")
}

func TestSomeoneForgottenAtTheTableCanBeTakenOut(t *testing.T) {
	t.Parallel()
	o := newOffice(t, discordtest.Options{})
	alex, bo := o.User("Alex"), o.User("Bo")
	bo.Type("/foosball start players:@Bo Cy Di").Wait()
	bo.Tap(bo.Type("/foosball forget-me").Message(), "Forget me").Wait()
	if board := alex.Type("/foosball board").Message(); strings.Contains(board.Text(), "Bo") {
		t.Errorf("the board still names them:\n%s", board.Text())
	}
	choices := alex.Suggest("/foosball leave player:form").Wait().Choices
	if len(choices) != 1 {
		t.Fatalf("suggested %v, want the former player", choices)
	}
	mustSay(t, alex.Type("/foosball leave player:"+choices[0].Value).Message(), false, "Di in at White")
}
