package leaderboard

import (
	"context"
	"time"

	"github.com/snake/snake/app/internal/submit"
	"github.com/snake/snake/internal/online/leaderboard"
)

// slowAfter is how long a page stays on show while the next one loads, so that
// turning pages on a quick server does not make the screen flash.
const slowAfter = 300 * time.Millisecond

// request is all that decides what a page holds.
type request struct {
	leaderboard.Query
	server, agreed string
	// ranked counts the player's accepted submissions, each of which may change the page.
	ranked int
}

type loadState uint8

const (
	// showing has a page: the one asked for, or for a moment the one before.
	showing loadState = iota
	loading
	stopped
	failed
)

// loader fetches one page at a time. It belongs to the UI thread.
type loader struct {
	post       func(func())
	onChange   func()
	onCategory func(leaderboard.Category)

	request request
	state   loadState
	// page is the latest of the request's category and server, or nil.
	page *leaderboard.Page
	err  error
	// cancel gives up the request, and drops any answer that is on its way.
	cancel context.CancelFunc
}

func (l *loader) load(sender *submit.Sender, r request) {
	l.cancel()
	if r.Category != l.request.Category || r.server != l.request.server {
		l.page = nil
	}
	if l.request = r; l.page == nil || l.state != showing {
		l.state = loading
	}
	client, err := sender.Reader()
	if err != nil {
		l.state, l.err = failed, err
		return
	}
	var ctx context.Context
	ctx, l.cancel = context.WithCancel(context.Background())
	go l.fetch(ctx, client, r.Query)
}

// fetch runs on a goroutine of its own.
func (l *loader) fetch(ctx context.Context, client *leaderboard.Client, query leaderboard.Query) {
	change := func(apply func()) {
		l.post(func() {
			if ctx.Err() == nil {
				apply()
				l.onChange()
			}
		})
	}
	answered := false // belongs to the UI thread
	slow := time.AfterFunc(slowAfter, func() {
		change(func() {
			if !answered {
				l.state = loading
			}
		})
	})
	page, err := client.Page(ctx, query)
	slow.Stop()
	change(func() {
		if answered = true; err != nil {
			l.state, l.err = failed, err
		} else {
			l.state, l.page = showing, &page
		}
	})
	if err != nil || query.Offset > 0 {
		return
	}
	boards, _ := client.Categories(ctx) // The page is of use without them.
	change(func() {
		for _, board := range boards {
			l.onCategory(board.Category)
		}
	})
}

func (l *loader) stop() {
	l.cancel()
	l.state = stopped
	l.onChange()
}
