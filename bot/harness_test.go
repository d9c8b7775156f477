package bot_test

import (
	"bytes"
	"context"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"breakroom/bot"
	"breakroom/bot/command"
	"breakroom/bot/discordtest"
)

// An office is a bot on a stand-in, with the toy commands and any others.
type office struct {
	*discordtest.Discord
	t      testing.TB
	config bot.Config
	bot    *bot.Bot
	log    *logbook
	alex   *discordtest.User
	stop   func()
}

// newOffice is for a test that has something to arrange before the bot starts.
func newOffice(t testing.TB, options discordtest.Options, sets ...command.Set) *office {
	t.Helper()
	o := &office{Discord: discordtest.New(t, options), t: t, log: &logbook{}}
	o.alex = o.User("Alex")
	log := slog.New(slog.NewTextHandler(o.log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	o.config = bot.Config{Token: discordtest.Token, APIURL: o.URL(), Log: log,
		Router: command.NewRouter(time.Now, log, append(sets, toy())...)}
	t.Cleanup(func() {
		if text := o.log.String(); strings.Contains(text, discordtest.Token) || strings.Contains(text, discordtest.InteractionTokenPrefix) {
			t.Errorf("a token reached the log")
		}
		if t.Failed() {
			t.Logf("the bot's log:\n%s", o.log)
		}
	})
	return o
}

// open runs the test in parallel, with a started bot.
func open(t *testing.T, sets ...command.Set) *office {
	t.Helper()
	t.Parallel()
	return newOffice(t, discordtest.Options{}, sets...).start()
}

func (o *office) newBot() *bot.Bot {
	o.t.Helper()
	var err error
	if o.bot, err = bot.New(o.config); err != nil {
		o.t.Fatal(err)
	}
	return o.bot
}

func (o *office) start() *office {
	o.t.Helper()
	o.stop = o.Run(o.newBot())
	return o
}

// only is a set of one command, /it, and one action of the same name.
func only(handle command.Handler) command.Set {
	return command.Set{
		Commands: []command.Command{{Name: "it", Summary: "Under test", Handle: handle}},
		Actions:  []command.Action{{Name: "it", Handle: handle}},
	}
}

func always(reply command.Reply) command.Handler {
	return func(context.Context, *command.Request) (command.Reply, error) { return reply, nil }
}

func say(words string) command.Reply { return command.Reply{Text: command.Say("%s", words)} }

type logbook struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (l *logbook) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *logbook) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}
