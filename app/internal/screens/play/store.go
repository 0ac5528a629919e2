package play

import (
	"time"

	"github.com/google/uuid"

	"github.com/snake/snake/app/internal/submit"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/storage"
)

// Store is what games need of a player's data.
type Store interface {
	ui.Options
	// Seed returns the seed that the player has chosen for this run, if any.
	Seed() (uint64, bool)
	// DrawSeed returns a seed that nobody has chosen.
	DrawSeed() uint64
	Best(storage.Category) int
	Flush() error
	SetPlaying(bool)
	Save(*replay.Replay)
	Saved() *replay.Replay
	AbandonSaved()
	Finish(r *replay.Replay, final *engine.Game, stored func(path string)) storage.Result
	Rename(id storage.GameID, name string)
	Sender() *submit.Sender
}

func newMeta(kind replay.Kind) replay.Meta {
	return replay.Meta{ID: uuid.New(), StartedUnix: time.Now().Unix(), Kind: kind}
}
