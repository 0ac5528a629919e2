package ui

import (
	"time"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

// Replays loads the replays of finished games.
type Replays interface {
	LoadReplay(storage.GameID) (*replay.Replay, error)
}

// HoursLeft returns the whole hours that remain of the day's challenge.
func HoursLeft(now time.Time) int { return 23 - now.UTC().Hour() }

// BestOn returns the best score of a day's challenge, if it has been played.
func BestOn(date daily.Date, days []storage.Day) (int, bool) {
	for _, day := range days {
		if day.Date == date {
			return day.Best, true
		}
	}
	return 0, false
}

// ReplayNote marks a row whose replay is no longer kept.
func ReplayNote(kept bool) msg.Text {
	if kept {
		return msg.Text{}
	}
	return msg.CommonNoReplay()
}

// WatchStored opens a kept replay, or says why it cannot.
func WatchStored(host Host, replays Replays, id storage.GameID) { WatchStoredOf(host, replays, id, "") }

// WatchStoredOf is [WatchStored] for a game whose player is known.
func WatchStoredOf(host Host, replays Replays, id storage.GameID, player string) {
	r, err := replays.LoadReplay(id)
	if err != nil {
		host.Toast(explain.Error(err))
		return
	}
	host.Open(route.Watch{Replay: r, Player: player})
}
