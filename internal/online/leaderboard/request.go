package leaderboard

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/wire"
)

const requestTimeout = 30 * time.Second

type request struct {
	method, path string
	query        url.Values
	body         []byte
}

// fetchJSON decodes an answer and checks that it fits the question, since a hotel's
// sign-in page or a redirect can also answer 200.
func fetchJSON[T any](ctx context.Context, c *Client, r request, fits func(T) bool) (T, error) {
	var answer, none T
	data, err := c.send(ctx, r)
	if err != nil {
		return none, err
	}
	if err := json.Unmarshal(data, &answer); err != nil {
		return none, c.notALeaderboard(err)
	}
	if !fits(answer) {
		return none, c.notALeaderboard(errors.New("the answer does not fit the request"))
	}
	return answer, nil
}

func (c *Client) send(ctx context.Context, r request) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	target := c.server.JoinPath(r.path)
	target.RawQuery = r.query.Encode()
	outgoing, err := http.NewRequestWithContext(ctx, r.method, target.String(), bytes.NewReader(r.body))
	if err != nil {
		return nil, c.unreachable(err)
	}
	if r.body != nil {
		outgoing.Header.Set("Content-Type", "application/json")
	}
	response, err := c.http.Do(outgoing)
	if err != nil {
		return nil, c.unreachable(err)
	}
	defer func() { _ = response.Body.Close() }()
	data, err := io.ReadAll(io.LimitReader(response.Body, replay.MaxBytes))
	if err != nil {
		return nil, c.unreachable(err)
	}
	if response.StatusCode >= http.StatusMultipleChoices {
		return nil, c.failure(response, data)
	}
	return data, nil
}

func (c *Client) failure(response *http.Response, body []byte) *Error {
	e := new(Error)
	if json.Unmarshal(body, e) == nil && e.Code != "" && wire.CleanText(e.Message) != "" {
		seconds, _ := strconv.ParseUint(response.Header.Get("Retry-After"), 10, 16)
		e.Message, e.RetryAfter = wire.CleanText(e.Message), time.Duration(seconds)*time.Second
		return e
	}
	// Whoever answered is not a Snake server, though it may be the proxy of one.
	switch status := errors.New(response.Status); {
	case response.StatusCode == http.StatusRequestEntityTooLarge:
		return ownError(TooLarge, msg.OnlineTooLarge(), status)
	case response.StatusCode >= http.StatusInternalServerError, response.StatusCode == http.StatusTooManyRequests:
		return c.unreachable(status)
	default:
		return c.notALeaderboard(status)
	}
}

func (c *Client) unreachable(cause error) *Error {
	return ownError(Unreachable, msg.OnlineUnreachable(msg.Verbatim(c.server.Host)), cause)
}

func (c *Client) notALeaderboard(cause error) *Error {
	return ownError(Unreachable, msg.OnlineNoLeaderboard(msg.Verbatim(c.Server())), cause)
}
