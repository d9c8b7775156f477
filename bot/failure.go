package bot

import (
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"breakroom/bot/command"
)

// A failure is why a call did not succeed. It holds no token, and wraps nothing that does.
type failure struct {
	text       string
	status     int // zero when it is unknown whether the request was carried out
	code       int
	retryAfter time.Duration
}

func (f failure) Error() string { return f.text }

// final reports whether the same request would be refused again.
func (f failure) final() bool { return f.status != 0 && f.status != http.StatusTooManyRequests }

// badBody reports whether it was the message that Discord would not take, so that another may do.
func (f failure) badBody() bool {
	return (f.status == http.StatusBadRequest || f.status == http.StatusRequestEntityTooLarge) &&
		f.code != discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged
}

func failureOf(err error) failure {
	f, _ := errors.AsType[failure](err)
	return f
}

// describe makes one of discordgo's errors fit for the log.
func (a *api) describe(err error, secret string) failure {
	f := failure{text: strings.ReplaceAll(err.Error(), a.token, "[token]")}
	if secret != "" {
		f.text = strings.ReplaceAll(f.text, secret, "[token]")
	}
	f.text = command.Shorten(f.text, 600) // an outage's error page is long
	if limited, ok := errors.AsType[*discordgo.RateLimitError](err); ok {
		f.status, f.retryAfter = http.StatusTooManyRequests, limited.RetryAfter
	}
	if refused, ok := errors.AsType[*discordgo.RESTError](err); ok && refused.Response.StatusCode < http.StatusInternalServerError {
		f.status = refused.Response.StatusCode
		if refused.Message != nil {
			f.code = refused.Message.Code
		}
	}
	return f
}
