package terminal

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"breakroom/bot/command"
	"breakroom/engine/ids"
)

const uploadLimit = 10 << 20 // Discord's lowest

func (c *chat) newRequest() *command.Request {
	c.lastID++
	return &command.Request{
		ID:          c.lastID,
		Server:      TryServer,
		Channel:     TryChannel,
		User:        c.user,
		Admin:       true,
		Options:     map[string]string{},
		Files:       map[string]command.Attachment{},
		Mentioned:   map[ids.User]command.Member{},
		UploadLimit: uploadLimit,
		Transport:   &transport{screen: c.screen, members: c.members, progress: rate.Sometimes{Interval: time.Second}},
	}
}

// startsCommand lets the slash be forgotten.
func (c *chat) startsCommand(word string) bool {
	return slices.ContainsFunc(c.router.Commands(), func(cmd command.Command) bool {
		first, _ := cutWord(cmd.Name)
		return first == word
	})
}

func (c *chat) runCommand(ctx context.Context, line string) error {
	cmd, typed, err := command.ParseLine(c.router.Commands(), line)
	if err != nil {
		return err
	}
	req := c.newRequest()
	req.Command = cmd.Name
	for _, option := range cmd.Options {
		if value := typed[option.Name]; value != "" {
			if err := c.setOption(req, option, value); err != nil {
				return err
			}
		}
	}
	return c.send(ctx, req, nil)
}

// setOption does the checking and converting that Discord's client does before it sends a command.
func (c *chat) setOption(req *command.Request, option command.Option, typed string) (err error) {
	switch choices := choicesOf(option); {
	case len(choices) > 0:
		req.Options[option.Name], err = choose(option.Name, choices, typed)
	case option.Kind == command.FileOption:
		req.Files[option.Name], err = attach(typed)
	case option.Kind == command.ChannelOption:
		req.Options[option.Name] = strconv.FormatUint(uint64(TryChannel), 10)
	default:
		req.Options[option.Name] = c.members.mention(typed, req.Mentioned)
	}
	return err
}

func choicesOf(option command.Option) []command.Choice {
	if option.Kind == command.BooleanOption {
		return []command.Choice{{Label: "yes", Value: "true"}, {Label: "no", Value: "false"}}
	}
	return option.Choices
}

func choose(option string, choices []command.Choice, typed string) (string, error) {
	values := make([]string, len(choices))
	for i, choice := range choices {
		if strings.EqualFold(choice.Value, typed) {
			return choice.Value, nil
		}
		values[i] = choice.Value
	}
	if found := matching(choices, typed, func(c command.Choice) string { return c.Label }); len(found) == 1 {
		return found[0].Value, nil
	}
	return "", command.Refuse("%s takes one of: %s.", option, strings.Join(values, ", "))
}

func attach(typed string) (command.Attachment, error) {
	path := strings.Trim(typed, `"'`) // as a terminal quotes a file that is dropped on it
	if below, atHome := strings.CutPrefix(path, "~/"); atHome {
		if home, err := os.UserHomeDir(); err == nil {
			path = filepath.Join(home, below)
		}
	}
	info, err := os.Stat(path)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return command.Attachment{}, command.Refuse("I cannot open %s: %v.", command.Quote(path), failure.Err)
	}
	if err != nil || !info.Mode().IsRegular() {
		return command.Attachment{}, command.Refuse("%s is not a file.", command.Quote(path))
	}
	return command.Attachment{Name: info.Name(), Size: info.Size(), Location: path}, nil
}

// send has a request handled, and shows the answer.
func (c *chat) send(ctx context.Context, req *command.Request, origin *message) error {
	c.console.release() // so that Ctrl-C interrupts long work
	reply, answered := c.router.Handle(ctx, req)
	switch {
	case ctx.Err() != nil && reply.Private: // no apology for stopping when told to
		return ctx.Err()
	case !answered:
		return nil
	case reply.Form != nil:
		return c.fillIn(ctx, reply.Form, origin)
	}
	c.showPosts()
	c.screen.show(reply, origin)
	return nil
}

func (c *chat) fillIn(ctx context.Context, form *command.Form, origin *message) error {
	c.screen.write(c.screen.render(command.Text{
		{command.Heading("%s", form.Title)},
		{command.Plain("%s ", form.Label), command.Note("%s", form.Hint)},
		{command.Note("Paste or type it, then end with a blank line.")},
	}))
	var lines []string
	for {
		line, err := c.read(ctx, "... ")
		scriptEnded := errors.Is(err, io.EOF) && line.unseen // as good as a blank line; Ctrl-C is not
		if err != nil && !scriptEnded {
			return err
		}
		if strings.TrimSpace(line.text) == "" {
			break
		}
		lines = append(lines, line.text)
	}
	if len(lines) == 0 {
		return command.Refuse("Nothing was sent.")
	}
	req := c.newRequest()
	req.Call, req.Options[form.Field] = form.Call, strings.Join(lines, "\n")
	return c.send(ctx, req, origin)
}

// A transport serves one request from the disk and the screen.
type transport struct {
	screen   *screen
	members  members
	progress rate.Sometimes
}

func (t *transport) Download(_ context.Context, file command.Attachment) (io.ReadCloser, error) {
	return os.Open(file.Location)
}

func (t *transport) Progress(text command.Text) {
	t.progress.Do(func() { t.screen.write(t.screen.render(command.Text{{command.Note("%s", text)}})) })
}

func (t *transport) Member(_ context.Context, id ids.User) (command.Member, error) {
	member, known := t.members[id]
	if !known {
		return command.Member{}, command.Refuse("There is no member %d here. Mention one by name, as in @Alex.", id)
	}
	return member, nil
}
