package scores

import (
	"bytes"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/snake/snake/cmd/snake-server/internal/gametest"
	"github.com/snake/snake/cmd/snake-server/internal/store"
	"github.com/snake/snake/internal/online/leaderboard"
	"github.com/snake/snake/internal/online/limit"
)

type site struct {
	*http.ServeMux
	log bytes.Buffer
}

func newSite(tb testing.TB, limits Limits) *site {
	tb.Helper()
	db, err := store.Open(store.Location(filepath.Join(tb.TempDir(), "snake.db")), 2)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = db.Close() })
	limits.DatabaseTimeout = time.Hour // a busy machine could pass the usual one
	s := &site{ServeMux: http.NewServeMux()}
	service := New(Config{
		Store: db, Limits: limits, Log: slog.New(slog.NewJSONHandler(&s.log, nil)), Metrics: prometheus.NewRegistry(),
		Proxies: limit.Proxies{netip.MustParsePrefix("192.0.2.1/32")}, // httptest's client
		Now:     func() time.Time { return time.Date(2026, time.December, 25, 23, 0, 0, 0, time.FixedZone("", -5*3600)) },
	})
	for pattern, handler := range service.Routes() {
		s.Handle(pattern, handler)
	}
	return s
}

func (s *site) do(r *http.Request) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	s.ServeHTTP(w, r)
	return w
}

func get(target string) *http.Request { return httptest.NewRequest(http.MethodGet, target, nil) }

func post(body io.Reader) *http.Request {
	return httptest.NewRequest(http.MethodPost, leaderboard.ScoresPath, body)
}

func submission(name string, file []byte) *bytes.Buffer {
	who := leaderboard.NewIdentity()
	body, _ := json.Marshal(leaderboard.Submission{Player: who.Player, Secret: who.Secret, Name: name, Replay: file})
	return bytes.NewBuffer(body)
}

func expect(t *testing.T, w *httptest.ResponseRecorder, status int, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if w.Code != status || !strings.Contains(w.Body.String(), part) {
			t.Errorf("got %d %s\nwant %d with %s", w.Code, w.Body, status, part)
		}
	}
}

// endless is a body that gives no length and never stops.
type endless struct{ read int }

func (e *endless) Read(p []byte) (int, error) {
	e.read += len(p)
	return len(p), nil
}

func TestBadRequestsAreExplained(t *testing.T) {
	s, game := newSite(t, DefaultLimits()), gametest.Standard(t, 1, 2)
	expect(t, s.do(post(strings.NewReader("score=9"))), 400, "bad_request", "invalid character")
	expect(t, s.do(post(strings.NewReader(`{"score":9}`))), 400, "UUID is missing")
	expect(t, s.do(post(submission(strings.Repeat("x", 900), game.Encode()))), 400, "at most 20 characters")
	expect(t, s.do(post(submission("Eve", gametest.Inflate(t, game)))), 422, "bad_replay", "claims 3 points")
	expect(t, s.do(get("/api/v1/scores?limit=101")), 400, "limit must be a number from 1 to 100")
	expect(t, s.do(get("/api/v1/scores?offset=-1")), 400, "offset must be")
	expect(t, s.do(get("/api/v1/scores?player=ann")), 400, "not a UUID")
	expect(t, s.do(get("/api/v1/replays/%00%22")), 404, "not_found")
	expect(t, s.do(get("/api/v1/scores")), 200, `{"category":"classic.open.20x20.solid.2.1","players":0,"entries":[]}`)
	expect(t, s.do(get("/api/v1/scores?category=daily")), 200, "daily.2026-12-26")
	expect(t, s.do(get("/api/v1/categories")), 200, `{"categories":[]}`)
}

func TestAnOversizedSubmissionIsNotRead(t *testing.T) {
	s, most := newSite(t, DefaultLimits()), DefaultLimits().SubmissionBytes
	for declared, mayRead := range map[int64]int{-1: most + 1, int64(most) + 1: 0} {
		body := new(endless)
		r := post(body)
		r.ContentLength = declared
		expect(t, s.do(r), 413, "too_large", "1048576 bytes")
		if body.read > mayRead {
			t.Errorf("declaring %d bytes, %d were read", declared, body.read)
		}
	}
}

func TestLimitsHoldForEachAddressBehindAProxy(t *testing.T) {
	limits := DefaultLimits()
	limits.ReadsPerMinute, limits.SubmissionsPerMinute = 1, 1
	s := newSite(t, limits)
	from := func(address string, r *http.Request) *httptest.ResponseRecorder {
		r.Header.Set("X-Forwarded-For", address)
		return s.do(r)
	}
	for _, address := range []string{"198.51.100.1", "198.51.100.2"} {
		expect(t, from(address, get("/api/v1/scores")), 200, "entries")
		expect(t, from(address, get("/leaderboard")), 429, "<h1>", "Too many requests")
		expect(t, from(address, post(strings.NewReader("{}"))), 400, "bad_request")
		w := from(address, post(strings.NewReader("{}")))
		if expect(t, w, 429, "rate_limited"); w.Header().Get("Retry-After") == "" {
			t.Error("it does not say when to retry")
		}
	}
}

func TestThePageShowsNamesAsText(t *testing.T) {
	s := newSite(t, DefaultLimits())
	expect(t, s.do(get("/leaderboard")), 200, "No scores yet", "Daily · 26 Dec 2026")
	for n, name := range []string{"Third", "<script>\n\"{{.}}", "First"} {
		expect(t, s.do(post(submission(name, gametest.Standard(t, 1, n+1).Encode()))), 200, `"rank":1`)
	}
	w := s.do(get("/leaderboard?offset=1&limit=1"))
	expect(t, w, 200, "3 players", "<td>2<", "&lt;script&gt; &#34;{{.}}", "offset=0&limit=1", "offset=2&limit=1", "snake --replay")
	if page := w.Body.String(); strings.Contains(page, "<script") || strings.Contains(page, "Third") {
		t.Errorf("the page is %s", page)
	}
	expect(t, s.do(get("/leaderboard?category=<i>.a.b.c.1.1")), 400, "&lt;i&gt;")
	if log := s.log.String(); strings.Count(log, "\n") != 3 || strings.Contains(log, "secret") {
		t.Errorf("the log is %s", log)
	}
}

func FuzzRequests(f *testing.F) {
	f.Add("category=daily&offset=1&limit=100&player=5f0c1c1e-8a55-4a0e-9d3b-2b6f3f1d7a10", submission("Ann", gametest.Standard(f, 1, 1).Encode()).Bytes())
	f.Add("category=rush.cage.12x12.wrap.0.3&offset=2147483647", []byte(`{"player":1}`))
	limits := DefaultLimits()
	limits.ReadsPerMinute, limits.SubmissionsPerMinute = 0, 0
	s := newSite(f, limits)
	f.Fuzz(func(t *testing.T, query string, body []byte) {
		s.log.Reset()
		read := get(leaderboard.ScoresPath)
		read.URL = &url.URL{Path: leaderboard.ScoresPath, RawQuery: query}
		for _, r := range []*http.Request{read, post(bytes.NewReader(body))} {
			if w := s.do(r); w.Code >= 500 || !json.Valid(w.Body.Bytes()) {
				t.Errorf("%s gave %d %s", r.Method, w.Code, w.Body)
			}
		}
	})
}
