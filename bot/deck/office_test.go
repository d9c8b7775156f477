package deck_test

import (
	"context"
	"io"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"breakroom/bot/command"
	"breakroom/bot/deck"
	"breakroom/engine/ids"
	"breakroom/storage"
)

const (
	sample = "HA H3 H4 CA SK S5 C5 S6 C4 D5 H7 HJ HQ\nD4 D7 SJ DT H6 S9 CT HK C8 C9 D6 CJ C6\n" +
		"S8 D8 C2 S2 S3 C7 H5 DJ S4 DQ DK D9 D3\nH9 DA SA CK CQ C3 HT SQ H8 S7 ST H2 D2\n"
	endless = "---K---Q-KQAJ-----AAJ--J--/----------Q----KQ-J-----KA"
	longest = "---AJ--Q---------QAKQJJ-QK/-----A----KJ-K--------A---"
)

// An office is the /deck commands on a real database, and the transport that they answer through.
type office struct {
	t      *testing.T
	path   string
	store  *storage.Store
	router *command.Router

	server     ids.Server
	user       command.Member
	requests   ids.Request
	seed       uint64
	pace       time.Duration // between requests; a minute lets no ration run out
	upload     string
	onProgress func(command.Text)
}

func newOffice(t *testing.T) *office {
	o := &office{t: t, path: filepath.Join(t.TempDir(), "test.db"), server: 1, pace: time.Minute, user: command.Member{ID: 10, Name: "Priya"}}
	o.start()
	t.Cleanup(func() { o.store.Close() })
	return o
}

func (o *office) start() {
	store, err := storage.Open(o.path)
	if err != nil {
		o.t.Fatal(err)
	}
	seeds := func() uint64 { o.seed--; return o.seed }
	clock := func() time.Time { return time.Unix(1_700_000_000, 0).Add(o.pace * time.Duration(o.requests)) }
	o.store, o.router = store, command.NewRouter(clock, slog.New(slog.DiscardHandler), deck.Commands(store, seeds))
}

func (o *office) restart() {
	if err := o.store.Close(); err != nil {
		o.t.Fatal(err)
	}
	o.start()
}

func (o *office) send(ctx context.Context, req command.Request) command.Reply {
	o.requests++
	req.ID, req.Server, req.Channel, req.User, req.Transport = o.requests, o.server, 2, o.user, o
	reply, _ := o.router.Handle(ctx, &req)
	return reply
}

func (o *office) parse(line string) command.Request {
	cmd, options, err := command.ParseLine(o.router.Commands(), line)
	if err != nil {
		o.t.Fatal(err)
	}
	return command.Request{Command: cmd.Name, Options: options}
}

func (o *office) say(line string) command.Reply { return o.send(o.t.Context(), o.parse(line)) }

func (o *office) tap(button command.Button) command.Reply {
	return o.send(o.t.Context(), command.Request{Call: command.ParseCall(button.Call.String())})
}

func (o *office) attach(content string) command.Request {
	o.upload = content
	return command.Request{Command: "deck check", Files: map[string]command.Attachment{"file": {Name: "decks.txt"}}}
}

func (o *office) Download(context.Context, command.Attachment) (io.ReadCloser, error) {
	return io.NopCloser(strings.NewReader(o.upload)), nil
}

func (o *office) Progress(text command.Text) {
	if o.onProgress != nil {
		o.onProgress(text)
	}
}

func (o *office) Member(context.Context, ids.User) (command.Member, error) { return o.user, nil }

func wantPublic(t *testing.T, reply command.Reply, parts ...string) {
	t.Helper()
	wantReply(t, reply, false, parts)
}

func wantPrivate(t *testing.T, reply command.Reply, parts ...string) {
	t.Helper()
	wantReply(t, reply, true, parts)
}

func wantReply(t *testing.T, reply command.Reply, private bool, parts []string) {
	t.Helper()
	if reply.Private != private {
		t.Fatalf("private is %v for:\n%s", reply.Private, reply.Text)
	}
	wantIn(t, reply.Text.String(), parts...)
}

func wantIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%.2000s", part, text)
		}
	}
}

// styled returns the spans of one style.
func styled(text command.Text, style command.Style) (spans []string) {
	for _, line := range text {
		for _, span := range line {
			if span.Style == style {
				spans = append(spans, span.Content)
			}
		}
	}
	return spans
}
