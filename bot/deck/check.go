package deck

import (
	"context"
	"errors"
	"io"
	"strings"

	"breakroom/bot/command"
	"breakroom/engine/beggar/notation"
)

func check(ctx context.Context, req *command.Request) (command.Reply, error) {
	_, typed := req.Options["cards"]
	file, attached := req.Files["file"]
	switch {
	case typed && attached:
		return command.Reply{}, command.Refuse("Give cards or a file, not both.")
	case typed:
		return checkTyped(ctx, req)
	case attached:
		return checkFile(ctx, req, file)
	}
	return command.Reply{Form: &command.Form{
		Title: "Check decks",
		Field: "cards",
		Label: "One deck or many",
		Hint:  "52 cards in dealing order (HA H3 H4 …), or two hands as FIRST/DEALER",
		Call:  command.NewCall(pasteAction),
	}}, nil
}

func checkTyped(ctx context.Context, req *command.Request) (command.Reply, error) {
	return checkText(ctx, strings.NewReader(req.Options["cards"]))
}

func checkFile(ctx context.Context, req *command.Request, file command.Attachment) (command.Reply, error) {
	content, done, err := req.BeginWorkOnText(ctx, file)
	if err != nil {
		return command.Reply{}, err
	}
	defer done()
	return checkText(ctx, content)
}

// checkText answers good decks in public, and bad ones in private. It reads on
// past a closing #, since decks pasted one after another may each have one.
func checkText(ctx context.Context, text io.Reader) (command.Reply, error) {
	var good results
	var bad mistakes
	for deck, err := range notation.Read(untilDone{ctx, text}) {
		if mistake, ok := errors.AsType[*notation.Mistake](err); ok {
			bad.add(mistake)
		} else if err == nil {
			good.add(deck)
		} else if !errors.Is(err, notation.ErrClosed) {
			return command.Reply{}, err
		}
	}
	if good.count == 0 {
		return bad.reply(true), nil
	}
	reply := good.reply(bad.count)
	if bad.count > 0 {
		reply.Then = []command.Reply{bad.reply(false)}
	}
	return reply, nil
}

// untilDone is a reader that fails once its context has ended.
type untilDone struct {
	ctx  context.Context
	text io.Reader
}

func (u untilDone) Read(p []byte) (int, error) {
	if err := u.ctx.Err(); err != nil {
		return 0, err
	}
	return u.text.Read(p)
}
