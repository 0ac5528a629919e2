// This file is for the first release's cmd/snake-server/internal/scores: see record.sh.

package scores

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"testing"

	"github.com/google/uuid"

	"github.com/snake/snake/cmd/snake-server/internal/gametest"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/online/leaderboard"
	"github.com/snake/snake/internal/online/onlinetest"
)

type exchange struct {
	Player, Method, URL, Request string
	Status                       int
	ContentType                  string
	Response                     string `json:",omitempty"`
	File                         []byte `json:",omitempty"`
}

type recorder struct {
	*site
	player    string
	exchanges []exchange
}

func (r *recorder) RoundTrip(request *http.Request) (*http.Response, error) {
	body, _ := io.ReadAll(request.Body)
	request.Body, request.RemoteAddr = io.NopCloser(bytes.NewReader(body)), "192.0.2.1:1"
	w := r.do(request)
	e := exchange{
		Player: r.player, Method: request.Method, URL: request.URL.String(), Request: string(body),
		Status: w.Code, ContentType: w.Header().Get("Content-Type"), Response: w.Body.String(),
	}
	if e.ContentType != "application/json" {
		e.Response, e.File = "", w.Body.Bytes()
	}
	r.exchanges = append(r.exchanges, e)
	return w.Result(), nil
}

func TestRecord(t *testing.T) {
	r := &recorder{site: newSite(t, DefaultLimits())}
	onlinetest.UseByDefault(t, &http.Client{Transport: r})
	as := func(player string) *leaderboard.Client {
		r.player = player
		who := leaderboard.Identity{Player: uuid.NewSHA1(uuid.Nil, []byte(player)), Secret: leaderboard.Secret("the secret of " + player)}
		c, _ := leaderboard.NewClient(onlinetest.URL, who)
		return c
	}
	ctx, game, date := t.Context(), gametest.Standard(t, 1, 4), daily.Date{Year: 2026, Month: 12, Day: 25}
	first, _ := as("Ann").Submit(ctx, "Ann", game)
	as("Bo").Submit(ctx, "Bö", gametest.Standard(t, 2, 6))
	as("Ann").Submit(ctx, "Ann", gametest.Standard(t, 3, 2))
	as("Ann").Submit(ctx, "Anna", game)
	as("Bo").Submit(ctx, "Bö", game)
	as("Bo").Submit(ctx, "Bö", gametest.Standard(t, 4, 0))
	as("Bo").Submit(ctx, "Bö", gametest.Play(t, daily.Setup(date), replay.Meta{Kind: replay.Daily, Date: date}, 3))
	as("Ann").Page(ctx, leaderboard.Query{Category: first.Category})
	as("Bo").Page(ctx, leaderboard.Query{Category: first.Category, Offset: 1, Limit: 1})
	as("Ann").Page(ctx, leaderboard.Query{Category: leaderboard.Daily(date), Limit: 10})
	as("Ann").Categories(ctx)
	as("Bo").Replay(ctx, first.Entry.ID)
	as("Bo").Replay(ctx, "00")

	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "\t")
	encoder.Encode(r.exchanges)
	if err := os.WriteFile(os.Getenv("RECORDING"), out.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}
