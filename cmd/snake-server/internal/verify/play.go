package verify

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"hash"

	"github.com/snake/snake/cmd/snake-server/internal/store"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/online/leaderboard"
)

const (
	idBytes = 16
	// fewApples is the most that two honest players of one daily challenge are
	// likely to eat on just the same steps.
	fewApples = 10
)

// play verifies a claim and records it afresh, so that the replay which others
// fetch carries none of the submitter's text.
func play(claim *replay.Replay) (store.Game, error) {
	source, err := replay.NewPlayer(claim)
	if err != nil {
		return store.Game{}, err
	}
	setup, meta := claim.Setup(), claim.Meta()
	category := leaderboard.CategoryOf(setup, meta)
	if _, builtIn := category.Map.BuiltIn(); !builtIn {
		setup.Map.Name = fmt.Sprintf("Map %.6s", category.Map)
	}
	recorder, err := replay.Record(setup, replay.Meta{ID: meta.ID, StartedUnix: meta.StartedUnix, Kind: meta.Kind, Date: category.Date})
	if err != nil {
		return store.Game{}, err
	}

	// The date is left out, or a daily game could be entered again as an ordinary one.
	fingerprint := sha256.New()
	fingerprint.Write(fmt.Appendln(nil, leaderboard.CategoryOf(setup, replay.Meta{}), setup.Seed))
	game := recorder.Game()
	for ; !source.Done(); source.Step() {
		for _, event := range recorder.Step(source.NextTurns()) {
			if event.Kind == engine.AteApple || event.Kind == engine.AteStar {
				fingerprint.Write(fmt.Appendln(nil, game.Tick()))
			}
		}
	}
	recorder.Quit()
	verified := store.Game{
		ID:       idOf(fingerprint),
		Category: category,
		Score:    game.Snake(0).Score,
		Length:   game.Snake(0).Length,
		Millis:   game.ElapsedMillis(),
		Replay:   recorder.Replay().Encode(),
	}
	if meta.Kind == replay.Daily && game.Snake(0).Apples <= fewApples {
		fingerprint.Write(meta.ID[:])
		verified.RecordingID = idOf(fingerprint)
	}
	return verified, nil
}

func idOf(fingerprint hash.Hash) leaderboard.EntryID {
	return leaderboard.EntryID(hex.EncodeToString(fingerprint.Sum(nil)[:idBytes]))
}
