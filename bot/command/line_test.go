package command

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
)

var someCommands = []Command{
	{Name: "help"},
	{Name: "foosball swap", Options: []Option{{Name: "player"}, {Name: "with"}}},
}

func TestParseLine(t *testing.T) {
	for line, want := range map[string]string{
		" /HELP ":                                 "help map[]",
		"/foosball swap player:Mary Ann With:Bo":  "foosball swap map[player:Mary Ann with:Bo]",
		"foosball  Swap Mary Ann with: note: Bo ": "foosball swap map[player:Mary Ann with:note: Bo]",
		"/foosball swap Al player:Bo":             "player is given twice.",
		"/foosball swap who:Al":                   `/foosball swap has no option "who". It takes: player, with.`,
		"/foosball":                               "/foosball goes on with one of: swap.",
		"/help me":                                "/help takes no options.",
	} {
		cmd, options, err := ParseLine(someCommands, line)
		got := fmt.Sprint(cmd.Name, " ", options)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", line, got, want)
		}
	}
}

func FuzzParseLine(f *testing.F) {
	f.Add("/foosball swap Al with:Bo")
	f.Fuzz(func(t *testing.T, line string) {
		cmd, options, err := ParseLine(someCommands, line)
		if _, refused := errors.AsType[*Refusal](err); refused {
			return
		} else if err != nil {
			t.Fatalf("%v is not for a user", err)
		}
		for name, value := range options {
			if _, declared := cmd.option(name); !declared || !strings.Contains(line, value) {
				t.Errorf("%q gives %s:%q", line, name, value)
			}
		}
	})
}

func FuzzParseCall(f *testing.F) {
	f.Add(NewCall("foosball-W", 1<<64-1, 0).String())
	f.Fuzz(func(t *testing.T, id string) {
		call := ParseCall(id)
		if again := ParseCall(call.String()); again.Action != call.Action || !slices.Equal(again.Args, call.Args) {
			t.Errorf("%q gives %v, which reads back as %v", id, call, again)
		}
	})
}
