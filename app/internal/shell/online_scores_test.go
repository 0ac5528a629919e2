package shell_test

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

	"github.com/snake/snake/app/internal/apptest"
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
func asScorer(t *testing.T, body func(*apptest.Player, *standIn)) {
	t.Helper()
	server := new(standIn)
	onlinetest.UseByDefault(t, &http.Client{Transport: server})
	apptest.Run(t, "--play --server "+onlinetest.URL, func(p *apptest.Player) {
		p.Score()
		body(p, server)
	})
}

func agree(p *apptest.Player) {
	p.Tap("Submit score")
	p.Type("Ann")
	p.Tap("Agree and send")
}

func TestOnlyARankedScoreCanBeSubmitted(t *testing.T) {
	apptest.Run(t, "--play --seed 1", func(p *apptest.Player) {
		p.Score()
		apptest.Want(p, "a seeded game's button", p.Sees("Submit"), false)
		p.Relaunch("--play --size 5x5")
		for p.Keys("Up"); ; p.Keys("R", "Up") {
			if p.Crash(); p.Last("over").Score == 0 {
				break
			}
		}
		apptest.Want(p, "a scoreless game's button", p.Sees("Submit"), false)
	})
}

func TestNothingIsSentBeforeThePlayerAgrees(t *testing.T) {
	asScorer(t, func(p *apptest.Player, server *standIn) {
		p.Tap("Submit score")
		p.Type("Ann")
		p.MustSee("snake.test gets this game’s replay, the name “Ann”")
		p.Tap("Do not send")
		p.App.Pass(time.Minute)
		apptest.Want(p, "requests", server.asked(), 0)
		apptest.Want(p, "queued games", len(p.Profile.Pending()), 0)

		p.Tap("Submit score", "Agree and send")
		p.Await("Ranked #23")
		server.locked(func() { apptest.Want(p, "the name", server.submitted.Name, "Ann") })

		p.Tap("Play again")
		p.Score()
		p.Tap("Submit score")
		p.Await("Ranked #23")

		p.Relaunch("--play --server http://other.test")
		p.Score()
		p.Tap("Submit score")
		p.MustSee("other.test gets")
		apptest.Want(p, "requests", server.asked(), 2)
	})
}

func TestAQueuedScoreOutlastsARestartButNotTheAgreement(t *testing.T) {
	asScorer(t, func(p *apptest.Player, server *standIn) {
		server.locked(func() { server.down = true })
		agree(p)
		p.Tap("Queued")
		p.MustSee("Cannot reach snake.test.")

		p.Relaunch("")
		tries := server.asked()
		p.App.Pass(time.Second)
		apptest.Want(p, "tries during the first frames", server.asked(), tries)
		p.Until("another try", func() bool { return server.asked() > tries })

		p.Tap("Scores", "Leaderboard")
		p.MustSee("1 score queued")
		p.Tap("Stop sending scores")
		tries = server.asked()
		p.App.Pass(time.Minute)
		apptest.Want(p, "tries without agreement", server.asked(), tries)
	})
}

func TestARefusedScoreSaysWhy(t *testing.T) {
	asScorer(t, func(p *apptest.Player, server *standIn) {
		server.locked(func() { server.refuses = true })
		agree(p)
		p.Tap("Refused")
		p.MustSee("Another player has already entered this same game.")
		apptest.Want(p, "queued games", len(p.Profile.Pending()), 0)
	})
}

func TestTheLeaderboardPagesFindsThePlayerAndPlaysAnEntry(t *testing.T) {
	asScorer(t, func(p *apptest.Player, server *standIn) {
		score := p.Last("over").Score
		p.Host.Open(route.Leaderboard{})
		p.Await("1 of 3")
		apptest.Want(p, "an own rank before agreeing", p.Sees("You are"), false)
		p.Keys("Down", "Right")
		p.MustSee("2 of 3", "P11", "P20")
		p.Keys("Escape")

		agree(p)
		p.Host.Open(route.Leaderboard{})
		p.Await("You are #23 of 25")
		for _, size := range apptest.WindowSizes {
			p.Resize(size.Width, size.Height)
			p.CheckFit("leaderboard")
		}
		p.Tap("You are #23 of 25", "23.  P23")
		p.Crash()
		apptest.Want(p, "the replay's score", p.Last("over").Score, score)

		server.locked(func() { server.down = true })
		p.Host.Home()
		p.Tap("Daily challenge", "Leaderboard")
		p.MustSee("Daily", "Cannot reach snake.test.")
		server.locked(func() { server.down = false })
		p.Tap("Try again")
		p.MustSee("P1")
	})
}

func TestALeaderboardThatDidNotAnswerIsNeverCalledEmpty(t *testing.T) {
	asScorer(t, func(p *apptest.Player, server *standIn) {
		agree(p)
		server.locked(func() { server.down = true })
		p.Host.Open(route.Leaderboard{})
		p.Await("No answer")
		ui.Change(p.Profile, func(o *storage.Options) { o.Leaderboard = "" }) // which asks again
		p.MustSee("Loading…")
	})
}
