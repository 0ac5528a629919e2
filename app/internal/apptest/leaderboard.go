package apptest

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

	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/online/leaderboard"
	"github.com/snake/snake/internal/online/onlinetest"
)

// How a [Leaderboard] is filled.
const (
	leaderboardPlayers = 25
	ownRank            = 23
)

// Behavior is how a [Leaderboard] answers.
type Behavior uint8

const (
	// Working answers at once.
	Working Behavior = iota
	// Down cannot be reached.
	Down
	// Refusing turns every submission down as a copy.
	Refusing
	// Slow answers after [SlowAnswer].
	Slow
	// FirstRelease cannot read the key of a twist of the day.
	FirstRelease
)

// SlowAnswer is how long a Slow leaderboard takes.
const SlowAnswer = 20 * time.Second

// Leaderboard stands in for a server's. Each category has 25 players, called P1
// to P25, and whoever submits becomes the 23rd.
type Leaderboard struct {
	mu        sync.Mutex
	behavior  Behavior
	requests  int
	submitted leaderboard.Submission
}

// RunScorer is [Run] for a player with a leaderboard, who has just ended a game with one point.
func RunScorer(t *testing.T, body func(*Player, *Leaderboard)) {
	t.Helper()
	server := new(Leaderboard)
	onlinetest.UseByDefault(t, &http.Client{Transport: server})
	Run(t, "--play --server "+onlinetest.URL, func(p *Player) {
		p.Score()
		body(p, server)
	})
}

// SubmitAs submits the game that has just ended, for a player who has no name yet.
func (p *Player) SubmitAs(name string) {
	p.T.Helper()
	p.Tap("Submit score")
	p.Type(name)
	p.Tap("Agree and send")
}

// SetBehavior changes how later requests are answered.
func (l *Leaderboard) SetBehavior(behavior Behavior) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.behavior = behavior
}

// Requests counts all requests so far.
func (l *Leaderboard) Requests() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.requests
}

// Name returns the name of the latest submission.
func (l *Leaderboard) Name() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.submitted.Name
}

// RoundTrip implements [http.RoundTripper].
func (l *Leaderboard) RoundTrip(r *http.Request) (*http.Response, error) {
	l.mu.Lock()
	l.requests++
	behavior := l.behavior
	l.mu.Unlock()
	switch behavior {
	case Down:
		return nil, errors.New("no route")
	case Slow:
		select {
		case <-time.After(SlowAnswer):
		case <-r.Context().Done():
			return nil, r.Context().Err()
		}
	}
	w := httptest.NewRecorder()
	err := l.answer(w, r)
	return w.Result(), err
}

func (l *Leaderboard) answer(w http.ResponseWriter, r *http.Request) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch out := json.NewEncoder(w); {
	case l.behavior == FirstRelease && strings.HasPrefix(r.FormValue("category"), "twist."):
		w.WriteHeader(http.StatusBadRequest)
		return out.Encode(leaderboard.Error{Code: leaderboard.BadRequest, Message: "There is no such category."})
	case r.Method == http.MethodPost && l.behavior == Refusing:
		w.WriteHeader(http.StatusConflict)
		return out.Encode(leaderboard.Error{Code: leaderboard.Duplicate, Message: "Somebody was first."})
	case r.Method == http.MethodPost:
		if err := json.NewDecoder(r.Body).Decode(&l.submitted); err != nil {
			return err
		}
		game, err := replay.Decode(l.submitted.Replay)
		if err != nil {
			return err
		}
		board := leaderboard.Board{Category: leaderboard.CategoryOf(game.Setup(), game.Meta()), Players: leaderboardPlayers}
		return out.Encode(leaderboard.Receipt{Board: board, Score: game.Score(0), Best: true, Entry: l.entry(ownRank)})
	case strings.HasPrefix(r.URL.Path, leaderboard.ReplaysPath):
		_, err := w.Write(l.submitted.Replay)
		return err
	default:
		return out.Encode(l.page(r))
	}
}

func (l *Leaderboard) entry(rank int) leaderboard.Entry {
	entry := leaderboard.Entry{ID: leaderboard.EntryID(strconv.Itoa(rank)), Rank: rank, Name: fmt.Sprint("P", rank), Score: 100 - rank}
	if rank == ownRank && l.submitted.Name != "" {
		entry.Name = l.submitted.Name
	}
	return entry
}

func (l *Leaderboard) page(r *http.Request) (page leaderboard.Page) {
	page.Category, _ = leaderboard.ParseCategory(r.FormValue("category"))
	page.Players = leaderboardPlayers
	offset, _ := strconv.Atoi(r.FormValue("offset"))
	limit, _ := strconv.Atoi(r.FormValue("limit"))
	for rank := offset + 1; rank <= min(offset+limit, leaderboardPlayers); rank++ {
		page.Entries = append(page.Entries, l.entry(rank))
	}
	if r.FormValue("player") != "" {
		page.Own = new(l.entry(ownRank))
	}
	return page
}
