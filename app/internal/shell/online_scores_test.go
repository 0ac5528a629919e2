package shell

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/online/leaderboard"
	"github.com/snake/snake/internal/online/onlinetest"
	"github.com/snake/snake/storage"
)

const (
	standInPlayers = 25
	standInRank    = 23
)

// standIn is a leaderboard that ranks every submission alike.
type standIn struct {
	mu            sync.Mutex
	down, refuses bool
	requests      []*http.Request
	submitted     leaderboard.Submission
}

func (s *standIn) locked(do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	do()
}

func (s *standIn) asked() (count int) {
	s.locked(func() { count = len(s.requests) })
	return count
}

func (s *standIn) RoundTrip(r *http.Request) (*http.Response, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.requests = append(s.requests, r)
	w := httptest.NewRecorder()
	var err error
	switch out := json.NewEncoder(w); {
	case s.down:
		return nil, errors.New("no route")
	case r.Method == http.MethodPost && s.refuses:
		w.WriteHeader(http.StatusConflict)
		err = out.Encode(leaderboard.Error{Code: leaderboard.Duplicate, Message: "Somebody was first."})
	case r.Method == http.MethodPost:
		err = errors.Join(json.NewDecoder(r.Body).Decode(&s.submitted), out.Encode(map[string]any{"best": true, "entry": entryAt(standInRank)}))
	case strings.HasPrefix(r.URL.Path, leaderboard.ReplaysPath):
		_, err = w.Write(s.submitted.Replay)
	default:
		err = out.Encode(pageFor(r))
	}
	return w.Result(), err
}

func entryAt(rank int) leaderboard.Entry {
	return leaderboard.Entry{ID: leaderboard.EntryID(strconv.Itoa(rank)), Rank: rank, Name: fmt.Sprint("P", rank), Score: 100 - rank}
}

func pageFor(r *http.Request) (page leaderboard.Page) {
	page.Category, _ = leaderboard.ParseCategory(r.FormValue("category"))
	page.Players = standInPlayers
	offset, _ := strconv.Atoi(r.FormValue("offset"))
	limit, _ := strconv.Atoi(r.FormValue("limit"))
	for rank := offset + 1; rank <= min(offset+limit, standInPlayers); rank++ {
		page.Entries = append(page.Entries, entryAt(rank))
	}
	if r.FormValue("player") != "" {
		page.Own = new(entryAt(standInRank))
	}
	return page
}

// asScorer has a player at the end of a game with one point.
func asScorer(t *testing.T, body func(*player, *standIn)) {
	t.Helper()
	server := new(standIn)
	onlinetest.UseByDefault(t, &http.Client{Transport: server})
	asPlayer(t, "--play --server "+onlinetest.URL, func(p *player) {
		p.score()
		body(p, server)
	})
}

func (p *player) score() {
	p.eat(1)
	p.crash()
	p.app.Pass(time.Second)
}

func (p *player) agree() {
	p.tap("Submit score")
	p.submit("Ann")
	p.tap("Agree and send")
}

func TestOnlyARankedScoreCanBeSubmitted(t *testing.T) {
	asPlayer(t, "--play --seed 1", func(p *player) {
		p.score()
		want(p, "a seeded game's button", p.sees("Submit"), false)
		p.relaunch("--play --size 5x5")
		for p.keys("Up"); ; p.keys("R", "Up") {
			if p.crash(); p.last("over").Score == 0 {
				break
			}
		}
		want(p, "a scoreless game's button", p.sees("Submit"), false)
	})
}

func TestNothingIsSentBeforeThePlayerAgrees(t *testing.T) {
	asScorer(t, func(p *player, server *standIn) {
		p.tap("Submit score")
		p.submit("Ann")
		p.mustSee("snake.test gets this game’s replay, the name “Ann”")
		p.tap("Do not send")
		p.app.Pass(time.Minute)
		want(p, "requests", server.asked(), 0)
		want(p, "queued games", len(p.data.Pending()), 0)

		p.tap("Submit score", "Agree and send")
		p.await("Ranked #23")
		server.locked(func() { want(p, "the name", server.submitted.Name, "Ann") })

		p.tap("Play again")
		p.score()
		p.tap("Submit score")
		p.await("Ranked #23")

		p.relaunch("--play --server http://other.test")
		p.score()
		p.tap("Submit score")
		p.mustSee("other.test gets")
		want(p, "requests", server.asked(), 2)
	})
}

func TestAQueuedScoreOutlastsARestartButNotTheAgreement(t *testing.T) {
	asScorer(t, func(p *player, server *standIn) {
		server.locked(func() { server.down = true })
		p.agree()
		p.tap("Queued")
		p.mustSee("Cannot reach snake.test.")

		p.relaunch("")
		tries := server.asked()
		p.app.Pass(time.Second)
		want(p, "tries during the first frames", server.asked(), tries)
		p.until("another try", func() bool { return server.asked() > tries })

		p.tap("Scores", "Leaderboard")
		p.mustSee("1 score queued")
		p.tap("Stop sending scores")
		tries = server.asked()
		p.app.Pass(time.Minute)
		want(p, "tries without agreement", server.asked(), tries)
	})
}

func TestARefusedScoreSaysWhy(t *testing.T) {
	asScorer(t, func(p *player, server *standIn) {
		server.locked(func() { server.refuses = true })
		p.agree()
		p.tap("Refused")
		p.mustSee("Somebody was first.")
		want(p, "queued games", len(p.data.Pending()), 0)
	})
}

func TestTheLeaderboardPagesFindsThePlayerAndPlaysAnEntry(t *testing.T) {
	asScorer(t, func(p *player, server *standIn) {
		score := p.last("over").Score
		p.Open(route.Leaderboard{})
		p.await("1 of 3")
		want(p, "an own rank before agreeing", p.sees("You are"), false)
		p.keys("Down", "Right")
		p.mustSee("2 of 3", "P11", "P20")
		p.keys("Escape")

		p.agree()
		p.Open(route.Leaderboard{})
		p.await("You are #23 of 25")
		for _, size := range windowSizes {
			p.resize(size.Width, size.Height)
			p.checkFit("leaderboard")
		}
		p.tap("You are #23 of 25", "23.  P23")
		p.crash()
		want(p, "the replay's score", p.last("over").Score, score)

		server.locked(func() { server.down = true })
		p.Home()
		p.tap("Daily challenge", "Leaderboard")
		p.mustSee("Daily", "Cannot reach snake.test.")
		server.locked(func() { server.down = false })
		p.tap("Try again")
		p.mustSee("P1")
	})
}

func TestALeaderboardThatDidNotAnswerIsNeverCalledEmpty(t *testing.T) {
	asScorer(t, func(p *player, server *standIn) {
		p.agree()
		server.locked(func() { server.down = true })
		p.Open(route.Leaderboard{})
		p.await("No answer")
		ui.Change(p.data, func(o *storage.Options) { o.Leaderboard = "" }) // which asks again
		p.mustSee("Loading…")
	})
}
