package leaderboard

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"strconv"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/names"
	rooms "github.com/snake/snake/internal/online/client"
)

// Client is one player's way to one server. It is safe for concurrent use.
// Its requests block, and fail only with an [*Error].
type Client struct {
	server   *url.URL
	identity Identity
	http     *http.Client
}

// NewClient sends nothing. server is a URL, a room's link, or a host with or
// without a port. The zero Identity can read but not submit.
func NewClient(server string, identity Identity) (*Client, error) {
	base, err := rooms.ServerOf(server)
	if err != nil {
		return nil, err
	}
	address, err := url.Parse(base)
	if err != nil {
		return nil, err
	}
	return &Client{server: address, identity: identity.on(address.Hostname()), http: http.DefaultClient}, nil
}

// Server returns the server's URL in full.
func (c *Client) Server() string { return c.server.String() }

// Page fetches a run of entries, and the player's own.
func (c *Client) Page(ctx context.Context, q Query) (Page, error) {
	values := url.Values{"category": {q.Category.String()}, "offset": {strconv.Itoa(q.Offset)}}
	if q.Limit > 0 {
		values.Set("limit", strconv.Itoa(min(q.Limit, MaxPageSize)))
	}
	if c.identity != (Identity{}) {
		values.Set("player", c.identity.Player.String())
	}
	page, err := fetchJSON(ctx, c, request{http.MethodGet, ScoresPath, values, nil}, func(p Page) bool {
		return p.Category == q.Category && p.Players >= 0 && len(p.Entries) <= MaxPageSize
	})
	// A server cannot read the key of a category with rules that it lacks.
	if e, ok := errors.AsType[*Error](err); ok && e.Code == BadRequest && q.Category.Rules().Version() > engine.RulesVersion {
		return Page{}, ownError(ServerOutdated, msg.OnlineCategoryNewer(), err)
	}
	return page, err
}

// Categories lists the boards with the most players, and recent daily challenges.
func (c *Client) Categories(ctx context.Context) ([]Board, error) {
	known := url.Values{"rules": {strconv.Itoa(engine.NewestRulesVersion)}}
	list, err := fetchJSON(ctx, c, request{http.MethodGet, CategoriesPath, known, nil}, func(b Boards) bool { return b.Categories != nil })
	return list.Categories, err
}

// Replay fetches an entry's game. It holds no player's name: that is in the entry.
func (c *Client) Replay(ctx context.Context, id EntryID) (*replay.Replay, error) {
	data, err := c.send(ctx, request{method: http.MethodGet, path: ReplaysPath + url.PathEscape(string(id))})
	if err != nil {
		return nil, err
	}
	switch r, err := replay.Decode(data); {
	case errors.Is(err, replay.ErrNewer):
		return nil, ownError(BadReplay, msg.OnlineReplayNewer(), err)
	case err != nil:
		return nil, c.notALeaderboard(err)
	default:
		return r, nil
	}
}

// Submit enters a finished game. Submitting the same game again does no harm.
// The name replaces the player's name on all their lines.
func (c *Client) Submit(ctx context.Context, name string, r *replay.Replay) (Receipt, error) {
	body, err := json.Marshal(Submission{c.identity.Player, c.identity.Secret, names.Clean(name), r.Encode()})
	if err != nil {
		return Receipt{}, ownError(BadRequest, msg.ErrorUnknown(), err)
	}
	return fetchJSON(ctx, c, request{http.MethodPost, ScoresPath, nil, body}, func(r Receipt) bool { return r.Entry.Rank > 0 })
}

// Rename gives the player another name on all their lines. The API has no
// request for that alone, so it submits the game of one of their entries again.
func (c *Client) Rename(ctx context.Context, name string, own EntryID) (Receipt, error) {
	r, err := c.Replay(ctx, own)
	if err != nil {
		return Receipt{}, err
	}
	return c.Submit(ctx, name, r)
}
