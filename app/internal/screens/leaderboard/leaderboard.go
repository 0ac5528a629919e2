// Package leaderboard is the screen of a server's leaderboard.
package leaderboard

import (
	"context"
	"slices"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/submit"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/leaderboard"
)

const pageSize = 10

// Store is what the screen needs of a player's data.
type Store interface {
	ui.Options
	Sender() *submit.Sender
}

// Background does slow work away from the UI thread, and then runs what it returns there.
type Background func(work func() (then func()))

type screen struct {
	*ui.Page
	host       ui.Host
	store      Store
	background Background

	categories []leaderboard.Category
	query      leaderboard.Query
	// asked is the question that page and err answer, or soon will.
	asked question
	page  *leaderboard.Page
	err   error
	// cancel gives up the latest request for a page, and stopWatch for a replay.
	cancel, stopWatch context.CancelFunc
}

// question is all that decides what a page holds.
type question struct {
	leaderboard.Query
	server, agreed string
	ranked         int
}

// New returns the leaderboard, open on the first of the categories. The
// server's own join them.
func New(host ui.Host, store Store, background Background, categories ...leaderboard.Category) ui.Screen {
	s := &screen{
		Page: ui.NewPage(host, msg.TODO("Leaderboard")), host: host, store: store, background: background,
		query: leaderboard.Query{Category: categories[0], Limit: pageSize}, cancel: func() {}, stopWatch: func() {},
	}
	for _, category := range categories {
		s.offer(category)
	}
	return s
}

func (s *screen) offer(category leaderboard.Category) {
	if !slices.Contains(s.categories, category) {
		s.categories = append(s.categories, category)
	}
}

func (s *screen) Update() {
	options := s.store.Options()
	if q := (question{s.query, options.Server, options.Leaderboard, s.store.Sender().Ranked()}); q != s.asked {
		s.fetch(q)
	}
	s.Menu.Set(s.content()...)
}

// fetch leaves a page of the same table on show meanwhile, so that the focus stays put.
func (s *screen) fetch(q question) {
	if q.Category != s.asked.Category || q.server != s.asked.server || s.err != nil {
		s.page = nil
	}
	s.cancel()
	s.asked = q
	client, err := s.store.Sender().Reader()
	if s.err = err; err != nil {
		return
	}
	var ctx context.Context
	ctx, s.cancel = context.WithCancel(context.Background())
	s.background(func() func() {
		page, err := client.Page(ctx, q.Query)
		var boards []leaderboard.Board
		if err == nil && q.Offset == 0 {
			boards, _ = client.Categories(ctx) // the page is of use without them
		}
		return func() {
			if ctx.Err() != nil {
				return
			}
			for _, board := range boards {
				s.offer(board.Category)
			}
			s.page, s.err = &page, err
			s.Update()
		}
	})
}

func (s *screen) retry() {
	s.store.Sender().Retry()
	s.asked = question{}
	s.Update()
}

func (s *screen) stepCategory(by int) {
	at := slices.Index(s.categories, s.query.Category) + by + len(s.categories)
	s.query.Category = s.categories[at%len(s.categories)]
	s.turnTo(1)
}

// turnTo shows the page that has a rank.
func (s *screen) turnTo(rank int) {
	s.query.Offset = (rank - 1) / pageSize * pageSize
	s.Update()
}

func (s *screen) watch(entry leaderboard.Entry) {
	client, err := s.store.Sender().Reader()
	if err != nil {
		s.host.Toast(explain.Error(err))
		return
	}
	s.stopWatch()
	var ctx context.Context
	ctx, s.stopWatch = context.WithCancel(context.Background())
	s.background(func() func() {
		r, err := client.Replay(ctx, entry.ID)
		return func() {
			switch {
			case ctx.Err() != nil:
			case err != nil:
				s.host.Toast(explain.Error(err))
			default:
				s.host.Open(route.Watch{Replay: r})
			}
		}
	})
}

func (s *screen) Close() {
	s.cancel()
	s.stopWatch()
}
