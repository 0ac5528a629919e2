package submit

import (
	"context"
	"errors"
	"time"

	"github.com/snake/snake/internal/online/leaderboard"
)

const (
	askTimeout = 5 * time.Second
	// askAgainAfter lets a server that was down or old be found otherwise.
	askAgainAfter = 5 * time.Minute
)

// twistSupport is what is known of whether a server ranks the twist of the day.
type twistSupport struct {
	server string
	asked  time.Time
	ranks  bool
}

// Ranks reports whether to offer a category on the chosen server. For a twist
// of the day, which a server of the first release lacks, it has to ask: it is
// false until the server has answered, and the screens are then updated. A server that
// cannot be reached gets the benefit of the doubt, so that a score can be queued.
func (s *Sender) Ranks(category leaderboard.Category) bool {
	server := s.store.Options().Server
	if server == "" || !category.IsDailyTwist() {
		return server != ""
	}
	if s.twists.server != server {
		s.twists = twistSupport{server: server}
	}
	if time.Since(s.twists.asked) > askAgainAfter {
		s.twists.asked = time.Now()
		go s.askForTwists(server, category)
	}
	return s.twists.ranks
}

// askForTwists runs on a goroutine of its own, and does not name the player.
func (s *Sender) askForTwists(server string, category leaderboard.Category) {
	ctx, cancel := context.WithTimeout(s.ctx, askTimeout)
	defer cancel()
	client, err := leaderboard.NewClient(server, leaderboard.Identity{})
	if err == nil {
		_, err = client.Page(ctx, leaderboard.Query{Category: category, Limit: 1})
	}
	refusal, _ := errors.AsType[*leaderboard.Error](err)
	ranks := refusal == nil || refusal.Code != leaderboard.ServerOutdated
	s.post(func() {
		if s.twists.server == server && s.twists.ranks != ranks {
			s.twists.ranks = ranks
			s.changed()
		}
	})
}
