package leaderboard

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"go.uber.org/goleak"

	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/internal/explain"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// network stands in for a server, without a socket.
type network func(http.ResponseWriter, *http.Request) error

func (n network) RoundTrip(r *http.Request) (*http.Response, error) {
	w := httptest.NewRecorder()
	if err := n(w, r); err != nil {
		return nil, err
	}
	return w.Result(), nil
}

func (n network) client(tb testing.TB) *Client {
	tb.Helper()
	c, err := NewClient("snake.example", NewIdentity())
	if err != nil {
		tb.Fatal(err)
	}
	c.http = &http.Client{Transport: n}
	return c
}

func answer(w http.ResponseWriter, status int, body string) error {
	w.WriteHeader(status)
	_, err := w.Write([]byte(body))
	return err
}

func answering(status int, body string) network {
	return func(w http.ResponseWriter, _ *http.Request) error { return answer(w, status, body) }
}

func anyReplay() (*replay.Replay, error) {
	recorder, err := replay.Record(enginetest.Open(20, 20, 1), replay.Meta{})
	if err != nil {
		return nil, err
	}
	return recorder.Replay(), nil
}

func TestOnlyAClearRefusalIsForGood(t *testing.T) {
	const notALeaderboard, unreachable = "There is no Snake leaderboard at https://snake.example.", "Cannot reach snake.example."
	game, _ := anyReplay()
	for name, c := range map[string]struct {
		network network
		refused bool
		message string
	}{
		"refusal":           {answering(409, `{"code":"duplicate","error":"Taken."}`), true, "Taken."},
		"proxy's size cap":  {answering(413, "<html>"), true, "This game is too long for the server."},
		"database away":     {answering(503, `{"code":"unavailable","error":"Later."}`), false, "Later."},
		"unknown code":      {answering(400, `{"code":"novel","error":"New."}`), false, "New."},
		"long words":        {answering(503, `{"code":"unavailable","error":"\u001b`+strings.Repeat("a", 9999)+`"}`), false, strings.Repeat("a", 1023)},
		"proxy, no server":  {answering(502, "<html>"), false, unreachable},
		"another site":      {answering(404, "<html>"), false, notALeaderboard},
		"sign-in page":      {answering(200, "<html>"), false, notALeaderboard},
		"redirected to GET": {answering(200, `{"players":3,"entries":[]}`), false, notALeaderboard},
		"offline":           {func(http.ResponseWriter, *http.Request) error { return errors.New("no route") }, false, unreachable},
	} {
		_, err := c.network.client(t).Submit(t.Context(), "Ann", game)
		if err == nil || Refused(err) != c.refused || err.Error() != c.message {
			t.Errorf("%s: got %v (refused: %t)", name, err, Refused(err))
		}
	}
}

func TestAnImpossiblePageIsRefused(t *testing.T) {
	const key = "daily.2026-12-25"
	category, _ := ParseCategory(key)
	for fields, sound := range map[string]bool{
		`"players":1,"entries":[{}]`: true,
		`"players":-5`:               false,
		`"players":1,"entries":[{}` + strings.Repeat(",{}", MaxPageSize) + "]": false,
	} {
		c := answering(http.StatusOK, `{"category":"`+key+`",`+fields+"}").client(t)
		if _, err := c.Page(t.Context(), Query{Category: category}); (err == nil) != sound {
			t.Errorf("%.30s: got %v", fields, err)
		}
	}
}

func FuzzAnswers(f *testing.F) {
	f.Add(true, `{"category":"daily.2026-12-25","players":1,"entries":[{"rank":1}],"entry":{"rank":1},"categories":[{}]}`)
	f.Add(false, `{"code":"duplicate","error":"Taken."}`)
	game, _ := anyReplay()
	f.Fuzz(func(t *testing.T, ok bool, body string) {
		c := answering(map[bool]int{true: 200, false: 400}[ok], body).client(t)
		_, pageErr := c.Page(t.Context(), Query{})
		_, listErr := c.Categories(t.Context())
		_, replayErr := c.Replay(t.Context(), "0")
		_, submitErr := c.Submit(t.Context(), "Ann", game)
		for _, err := range []error{pageErr, listErr, replayErr, submitErr} {
			if e, typed := errors.AsType[*Error](err); (err != nil || !ok) && (!typed || e.Message == "") {
				t.Errorf("got %#v", err)
			}
		}
	})
}

func TestAnErrorIsWordedByItsCode(t *testing.T) {
	for want, server := range map[string]network{
		"Another player has already entered this same game.": answering(409, `{"code":"duplicate","error":"Taken."}`),
		"New.":                        answering(400, `{"code":"novel","error":"New."}`),
		"Cannot reach snake.example.": answering(502, "<html>"),
	} {
		if _, err := server.client(t).Categories(t.Context()); explain.Error(err).String() != want {
			t.Errorf("got %q, want %q", explain.Error(err), want)
		}
	}
}

func TestAServerThatLacksACategorysRulesIsCalledOutdated(t *testing.T) {
	old := answering(400, `{"code":"bad_request","error":"The request is not valid."}`).client(t)
	for key, want := range map[string]Code{"classic.open.20x20.solid.2.1.twists=bricks": ServerOutdated, "classic.open.20x20.solid.2.1": BadRequest} {
		category, _ := ParseCategory(key)
		_, err := old.Page(t.Context(), Query{Category: category})
		if e, ok := errors.AsType[*Error](err); !ok || e.Code != want {
			t.Errorf("%s gave %#v", key, err)
		}
	}
}
