package ui

import (
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/storage"
)

// Replays loads the replays of finished games.
type Replays interface {
	LoadReplay(storage.GameID) (*replay.Replay, error)
}

// WatchStored opens a kept replay, or says why it cannot.
func WatchStored(host Host, replays Replays, id storage.GameID) {
	r, err := replays.LoadReplay(id)
	if err != nil {
		host.Toast(Sentence(err))
		return
	}
	host.Open(route.Watch{Replay: r})
}
