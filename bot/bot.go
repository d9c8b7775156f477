// Package bot connects a command.Router to Discord. It keeps the gateway open,
// registers the commands, turns interactions into requests, and sends the
// replies within Discord's limits and deadlines.
package bot

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"breakroom/bot/command"
	"breakroom/engine/ids"
)

// DefaultAPIURL is Discord's own API.
const DefaultAPIURL = "https://discord.com/api"

// drainTime is how long the answers in flight may take once Run's context has ended.
const drainTime = 3500 * time.Millisecond

// ErrBadToken ends Run when Discord does not accept the token.
var ErrBadToken = errors.New("the token was refused by Discord: press Reset Token on the Bot page at " +
	"https://discord.com/developers/applications, and put the new one in DISCORD_TOKEN")

// Config is what a Bot is made from.
type Config struct {
	Token      string     // with or without "Bot " before it
	APIURL     string     // DefaultAPIURL when empty
	Server     ids.Server // when set, commands are registered there only
	Router     *command.Router
	Log        *slog.Logger
	Membership Membership // optional
}

// A Bot is one application's presence on Discord.
type Bot struct {
	router  *command.Router
	log     *slog.Logger
	api     *api
	gateway *gateway
	servers *servers
	inbox   *inbox
}

// New checks the settings. Nothing is sent before Run or Post.
func New(config Config) (*Bot, error) {
	token, err := cleanToken(config.Token)
	if err != nil {
		return nil, err
	}
	base, err := url.Parse(cmp.Or(strings.TrimSpace(config.APIURL), DefaultAPIURL))
	if err != nil || base.Host == "" || (base.Scheme != "https" && base.Scheme != "http") {
		return nil, fmt.Errorf("DISCORD_API_URL must be an http or https address, such as %s", DefaultAPIURL)
	}
	b := &Bot{router: config.Router, log: cmp.Or(config.Log, slog.Default()), api: newAPI(base, token), inbox: newInbox()}
	b.servers = newServers(config.Server, config.Membership, b.log)
	b.gateway = newGateway(b.api, b.log)
	return b, nil
}

func cleanToken(pasted string) (string, error) {
	words := strings.Fields(strings.Trim(strings.TrimSpace(pasted), `"'`))
	if len(words) > 0 && strings.EqualFold(words[0], "Bot") {
		words = words[1:]
	}
	if len(words) != 1 || strings.ContainsFunc(words[0], func(r rune) bool { return r < '!' || r > '~' }) {
		return "", errors.New("DISCORD_TOKEN does not look like a token, which is one long word; copy it again")
	}
	return words[0], nil
}

// Run serves until ctx ends, and then returns nil. An error means that trying
// again cannot help, and is worded for the host. Either way, handlers are
// cancelled and their last answers sent, within four seconds. A Bot runs once.
func (b *Bot) Run(ctx context.Context) error {
	serving, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	sending, stopSending := context.WithCancel(context.WithoutCancel(ctx))
	defer stopSending()

	var workers sync.WaitGroup
	workers.Go(func() { b.keepRegistered(serving) })
	workers.Go(func() {
		stop(b.gateway.run(serving, func(event *discordgo.Event) { b.receive(serving, sending, event) }))
	})
	select {
	case <-serving.Done():
	case <-b.api.tokenRefused:
		stop(ErrBadToken)
	}
	if left := b.inbox.drain(drainTime); left > 0 {
		b.log.Warn("stopping with interactions unanswered", "count", left)
	}
	workers.Wait()
	b.api.client.CloseIdleConnections()
	if ctx.Err() == nil {
		return context.Cause(serving)
	}
	return nil
}

// receive runs on the gateway's reader, so events reach it in order.
func (b *Bot) receive(serving, sending context.Context, event *discordgo.Event) {
	switch data := event.Struct.(type) {
	case *discordgo.InteractionCreate:
		b.accept(serving, sending, newInteraction(data, event.RawData))
	case *discordgo.Ready:
		b.servers.ready(data)
	case *discordgo.GuildCreate:
		b.servers.created(data.Guild)
	case *discordgo.GuildDelete:
		b.servers.deleted(data.Guild)
	}
}

// Connected reports whether the gateway is delivering events.
func (b *Bot) Connected() bool { return b.gateway.connected.Load() }

// Answering reports whether a request has arrived and its last message is yet to be sent.
func (b *Bot) Answering(id ids.Request) bool { return b.inbox.holds(id) }

// Post writes to a channel unasked. Private messages have nobody to go to, and are left out.
func (b *Bot) Post(ctx context.Context, channel ids.Channel, reply command.Reply) error {
	for _, part := range sequence(reply) {
		if part.Private {
			continue
		}
		msg, err := newMessage(part, defaultUploadLimit)
		if err != nil {
			return err
		}
		// Discord takes a repeat of a recent nonce for the same message, so a retry cannot post twice.
		msg.Nonce, msg.EnforceNonce = rand.Text()[:maxNonce], true
		_, err = b.api.asBot(ctx, call{method: http.MethodPost, path: fmt.Sprintf("/channels/%d/messages", channel), body: msg, files: msg.files})
		if failed := failureOf(err); failed.status == http.StatusForbidden || failed.status == http.StatusNotFound ||
			failed.code == discordgo.ErrCodePerformedOperationOnArchivedThread {
			return fmt.Errorf("%w: %w", command.ErrMayNotPost, err)
		} else if err != nil {
			return fmt.Errorf("post to channel %d: %w", channel, err)
		}
	}
	return nil
}
