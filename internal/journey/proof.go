package journey

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/engine/replay"
)

// ProofPath returns where the level's proof lies in this package's folder.
func (l Level) ProofPath() string { return l.path("proofs", replay.Extension) }

// Proof returns a game of the level that earns three stars.
func (l Level) Proof() (*replay.Replay, error) {
	data, err := files.ReadFile(l.ProofPath())
	if err != nil {
		return nil, err
	}
	return replay.Decode(data)
}

// Verify checks that the level's proof earns three stars, and returns its last position.
func (l Level) Verify() (*engine.Game, error) {
	proof, err := l.Proof()
	if err != nil {
		return nil, err
	}
	return verify(l.Setup(), proof)
}

// verify takes only the player's turns from the proof. A replay that is sound
// in itself could be of an older drawing, or have a rival that throws the game.
func verify(setup engine.Setup, proof *replay.Replay) (*engine.Game, error) {
	recorded, err := replay.NewPlayer(proof)
	if err != nil {
		return nil, err
	}
	again, err := replay.Record(setup, proof.Meta())
	if err != nil {
		return nil, err
	}
	game, rival := again.Game(), bot.NewLevelRival(setup)
	for ; !recorded.Done() && !game.Over(); recorded.Step() {
		turns := engine.Turns{recorded.NextTurns()[0]}
		if setup.Goal.Kind == engine.Duel {
			turns[1] = rival.Turn(game, 1)
		}
		again.Step(turns)
	}
	if !bytes.Equal(again.Replay().Encode(), proof.Encode()) {
		return nil, errors.New("the proof is not a game of this level")
	}
	if stars := game.Progress().Stars.Count(); stars != LevelStars {
		return nil, fmt.Errorf("the proof earns %d of %d stars", stars, LevelStars)
	}
	return game, nil
}
