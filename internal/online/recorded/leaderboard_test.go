package recorded

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path"
	"strconv"
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/online/leaderboard"
	"github.com/snake/snake/internal/online/onlinetest"
)

// releasedServer expects one recorded request, and gives its answer.
type releasedServer struct {
	t *testing.T
	Exchange
}

func (s releasedServer) RoundTrip(r *http.Request) (*http.Response, error) {
	body, err := io.ReadAll(r.Body)
	// The released server ignores the versions that a client announces.
	target, _, _ := strings.Cut(r.URL.String(), "?rules=")
	if r.Method != s.Method || target != s.URL || string(body) != s.Request {
		s.t.Errorf("sent %s %s %s\nwant %s %s %s", r.Method, r.URL, body, s.Method, s.URL, s.Request)
	}
	w := httptest.NewRecorder()
	w.WriteHeader(s.Status)
	_, _ = w.WriteString(s.Body())
	return w.Result(), err
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// repeat makes a recorded request with today's client, and writes its result as the server would.
func repeat(t *testing.T, c *leaderboard.Client, e Exchange) (string, error) {
	t.Helper()
	asJSON := func(result any, err error) (string, error) { return string(must(json.Marshal(result))), err }
	switch target := must(url.Parse(e.URL)); {
	case e.Method == http.MethodPost:
		var sent leaderboard.Submission
		if err := json.Unmarshal([]byte(e.Request), &sent); err != nil {
			t.Fatal(err)
		}
		return asJSON(c.Submit(t.Context(), sent.Name, must(replay.Decode(sent.Replay))))
	case target.Path == leaderboard.ScoresPath:
		query := leaderboard.Query{Category: must(leaderboard.ParseCategory(target.Query().Get("category")))}
		query.Offset, _ = strconv.Atoi(target.Query().Get("offset"))
		query.Limit, _ = strconv.Atoi(target.Query().Get("limit"))
		return asJSON(c.Page(t.Context(), query))
	case target.Path == leaderboard.CategoriesPath:
		boards, err := c.Categories(t.Context())
		return asJSON(leaderboard.Boards{Categories: boards}, err)
	default:
		r, err := c.Replay(t.Context(), leaderboard.EntryID(path.Base(target.Path)))
		if err != nil {
			return "", err
		}
		return string(r.Encode()), nil
	}
}

func TestTodaysClientUsesAReleasedLeaderboardAsTheReleaseDid(t *testing.T) {
	for _, e := range Leaderboard(t) {
		onlinetest.UseByDefault(t, &http.Client{Transport: releasedServer{t, e}})
		who := leaderboard.Identity{Player: uuid.NewSHA1(uuid.Nil, []byte(e.Player)), Secret: leaderboard.Secret("the secret of " + e.Player)}
		got, err := repeat(t, must(leaderboard.NewClient(onlinetest.URL, who)), e)
		if refusal, ok := errors.AsType[*leaderboard.Error](err); ok && leaderboard.Refused(err) {
			got = string(must(json.Marshal(refusal)))
		}
		if strings.TrimSpace(got) != strings.TrimSpace(e.Body()) {
			t.Errorf("%s %s was read as %s, %v\nwant %s", e.Method, e.URL, got, err, e.Body())
		}
	}
}
