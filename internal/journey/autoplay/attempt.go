// Package autoplay plays levels: faultlessly, to prove them, and with a person's
// delays and slips, to estimate how hard they are. Both plan their moves in the
// same way, and draw their chance from a seed.
package autoplay

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/engine/replay"
)

// giveUpMillis ends an attempt that is getting nowhere.
const giveUpMillis = 180_000

// attempt plays a level once, with the turns that choose gives.
func attempt(setup engine.Setup, choose func(*engine.Game) engine.Direction) (*replay.Recorder, error) {
	recorder, err := replay.Record(setup, replay.Meta{Kind: replay.Level})
	if err != nil {
		return nil, err
	}
	game, rival := recorder.Game(), bot.NewLevelRival(setup)
	for !game.Over() && game.ElapsedMillis() < giveUpMillis {
		turns := engine.Turns{player: choose(game)}
		if setup.Goal.Kind == engine.Duel {
			turns[1] = rival.Turn(game, 1)
		}
		recorder.Step(turns)
	}
	return recorder, nil
}

// isRestless reports whether things move by themselves, so that no plan lasts.
func isRestless(rules engine.Rules) bool {
	return rules.Snakes > 1 || rules.Twists.Has(engine.Drift) || rules.Twists.Has(engine.Magnet)
}
