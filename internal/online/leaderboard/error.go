package leaderboard

import (
	"errors"
	"slices"
	"time"

	"github.com/snake/snake/internal/msg"
)

// Code says why a request failed.
type Code string

// Refusals: the same request would fail again.
const (
	BadRequest  Code = "bad_request"
	TooLarge    Code = "too_large"
	BadReplay   Code = "bad_replay"
	NotRankable Code = "not_rankable"
	Duplicate   Code = "duplicate"
	Removed     Code = "removed"
	WrongSecret Code = "wrong_secret"
	NotFound    Code = "not_found"
	// ReplayLost comes from an [Outbox], never from a server.
	ReplayLost Code = "replay_lost"
)

// Temporary failures: the same request may work later.
const (
	RateLimited Code = "rate_limited"
	Unavailable Code = "unavailable"
	// ServerOutdated means that the replay is newer than the server.
	ServerOutdated Code = "server_outdated"
	// Unreachable comes from a [Client] that got no answer from a Snake server.
	Unreachable Code = "unreachable"
)

// Error is the body of a failed request, and every error that a [Client]'s
// requests return.
type Error struct {
	Code Code `json:"code"`
	// Message is an English sentence, for logs and for a client that lacks the code.
	Message string `json:"error"`
	// RetryAfter is how long the server asked to be left alone, if it did.
	RetryAfter time.Duration `json:"-"`

	// explanation is set if the error began on this side.
	explanation msg.Text
	cause       error
}

func ownError(code Code, explanation msg.Text, cause error) *Error {
	return &Error{Code: code, Message: explanation.String(), explanation: explanation, cause: cause}
}

var codeMessages = map[Code]func() msg.Text{
	BadRequest:     msg.OnlineBadRequest,
	TooLarge:       msg.OnlineTooLarge,
	BadReplay:      msg.OnlineBadReplay,
	NotRankable:    msg.OnlineNotRankable,
	Duplicate:      msg.OnlineDuplicate,
	Removed:        msg.OnlineRemoved,
	WrongSecret:    msg.OnlineWrongSecret,
	NotFound:       msg.OnlineNotFound,
	RateLimited:    msg.OnlineRateLimited,
	Unavailable:    msg.OnlineUnavailable,
	ServerOutdated: msg.OnlineServerOutdated,
}

// Explain words the error by its code. Only for a code from a later version is
// the server's own sentence shown.
func (e *Error) Explain() msg.Text {
	if !e.explanation.IsEmpty() {
		return e.explanation
	}
	if message, ok := codeMessages[e.Code]; ok {
		return message()
	}
	return msg.Verbatim(e.Message)
}

// Error returns the message.
func (e *Error) Error() string { return e.Message }

// Unwrap returns the technical cause, if any, for logs.
func (e *Error) Unwrap() error { return e.cause }

// Refused reports whether err is a refusal for good. Anything else, a code
// that this version does not know included, is worth another try later.
func Refused(err error) bool {
	refusals := []Code{BadRequest, TooLarge, BadReplay, NotRankable, Duplicate, Removed, WrongSecret, NotFound, ReplayLost}
	e, ok := errors.AsType[*Error](err)
	return ok && slices.Contains(refusals, e.Code)
}
