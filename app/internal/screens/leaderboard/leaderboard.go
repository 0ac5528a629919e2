// Package leaderboard is the screen of a server's leaderboard.
package leaderboard

import (
	"context"
	"slices"
	"time"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/submit"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/leaderboard"
)

const pageSize = 10

// Store is what the screen needs of a player's data.
type Store interface {
	ui.Options
	Sender() *submit.Sender
}

type screen struct {
	*ui.Page
	host  ui.Host
	store Store

	categories []leaderboard.Category
	today      daily.Date
	query      leaderboard.Query
	loader     *loader
	// ownRow is the player's row if it is on show. seekingOwn is set until it has been brought into sight.
	ownRow     *kit.Button
	seekingOwn bool
}

// New returns the leaderboard, open on the first of the categories. The
// server's own join them. It opens at the player's own rank, unless that is 0.
func New(host ui.Host, store Store, ownRank int, categories ...leaderboard.Category) ui.Screen {
	s := &screen{
		Page: ui.NewPage(host, msg.LeaderboardTitle()), host: host, store: store,
		today: ui.DateOf(time.Now()), query: leaderboard.Query{Category: categories[0], Offset: offsetOf(ownRank), Limit: pageSize},
		seekingOwn: ownRank > 0,
	}
	s.loader = &loader{post: host.Post, onChange: s.Update, onCategory: s.offer, cancel: func() {}}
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
	s.followDate()
	options, sender := s.store.Options(), s.store.Sender()
	if wanted := (request{s.query, options.Server, options.Leaderboard, sender.Ranked()}); wanted != s.loader.request {
		s.loader.load(sender, wanted)
	}
	s.ownRow = nil
	if s.Menu.Set(s.content()...); s.seekingOwn && s.ownRow != nil {
		s.seekingOwn = false
		s.Menu.Focus(s.ownRow)
	}
}

// followDate offers a new day's challenge before the last one's, and shows it in that one's place.
func (s *screen) followDate() {
	today := ui.DateOf(time.Now())
	if today == s.today {
		return
	}
	last, next := leaderboard.Daily(s.today), leaderboard.Daily(today)
	s.today = today
	if !slices.Contains(s.categories, next) {
		s.categories = slices.Insert(s.categories, max(slices.Index(s.categories, last), 0), next)
	}
	if s.query.Category == last {
		s.query.Category, s.query.Offset = next, 0
	}
}

func (s *screen) reload() {
	s.loader.load(s.store.Sender(), s.loader.request)
	s.Update()
}

func (s *screen) retry() {
	s.store.Sender().Retry()
	s.reload()
}

func (s *screen) stepCategory(by int) {
	at := slices.Index(s.categories, s.query.Category) + by + len(s.categories)
	s.query.Category = s.categories[at%len(s.categories)]
	s.turnTo(1)
}

// turnTo shows the page that has a rank.
func (s *screen) turnTo(rank int) {
	s.query.Offset, s.seekingOwn = offsetOf(rank), false
	s.Update()
}

func (s *screen) showOwn(own leaderboard.Entry) {
	s.query.Offset, s.seekingOwn = offsetOf(own.Rank), true
	s.Update()
}

func offsetOf(rank int) int { return max(rank-1, 0) / pageSize * pageSize }

func (s *screen) watch(entry leaderboard.Entry) {
	s.work(msg.LeaderboardFetchingReplay(), func(ctx context.Context, client *leaderboard.Client) (func(), error) {
		r, err := client.Replay(ctx, entry.ID)
		return func() { s.host.Open(route.Watch{Replay: r, Player: nameOf(entry).String()}) }, err
	})
}

func (s *screen) rename(own leaderboard.Entry, name string) {
	s.work(msg.LeaderboardRenaming(), func(ctx context.Context, client *leaderboard.Client) (func(), error) {
		receipt, err := client.Rename(ctx, name, own.ID)
		return func() {
			s.host.Toast(msg.LeaderboardRenamed(nameOf(receipt.Entry)))
			s.reload()
		}, err
	})
}

// work makes a request behind a dialog that can cancel it, so that its result
// never comes as a surprise.
func (s *screen) work(title msg.Text, do func(context.Context, *leaderboard.Client) (then func(), err error)) {
	client, err := s.store.Sender().Reader()
	if err != nil {
		s.host.Toast(explain.Error(err))
		return
	}
	s.host.Work(ui.Work{Title: title, Run: func(ctx context.Context, _ func(float64)) func() {
		then, err := do(ctx, client)
		if err != nil {
			return func() { s.host.Toast(explain.Error(err)) }
		}
		return then
	}})
}

func (s *screen) Close() { s.loader.cancel() }
