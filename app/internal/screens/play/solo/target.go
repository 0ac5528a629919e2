package solo

import (
	"github.com/snake/snake/app/internal/screens/play/stage"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/scoring"
	"github.com/snake/snake/storage"
)

// target is the score to beat.
type target struct {
	score int
	// known is false while the player's scores are being rebuilt.
	known bool
	// none is set under rules that keep no table of scores.
	none bool
	// ranked is set if beating it makes a new best, and ghost if it is a ghost's.
	ranked, ghost bool
	// medals are those of a daily challenge, and otherwise zero.
	medals daily.Targets
}

// targetOf counts a saved game that this one will replace, because ending it
// enters its score. ghost may be nil.
func targetOf(store Store, game, ghost *replay.Replay) target {
	if ghost != nil {
		return target{score: ghost.Score(0), known: true, ghost: true}
	}
	_, rebuilding := store.Rebuilding()
	category := storage.CategoryOf(game.Setup(), game.Meta())
	t := target{score: store.Best(category), known: !rebuilding, ranked: scoring.Ranked(game.Meta().Kind, game.Setup().Rules)}
	t.none = !scoring.Ranked(replay.Ranked, game.Setup().Rules)
	if !category.Date.IsZero() {
		t.medals = category.Challenge().Targets()
	}
	if saved := replacedBy(store, game); saved != nil && scoring.TakesPlace(saved) && storage.CategoryOf(saved.Setup(), saved.Meta()) == category {
		t.score = max(t.score, saved.Score(0))
	}
	return t
}

func (t target) show(header *stage.Header, frame match.Frame) {
	switch next, open := t.nextMedal(frame.Game.Snake(0).Score); {
	case !t.known, t.none:
		header.ShowScore(frame, msg.Text{}, 0)
	case open:
		header.ShowScore(frame, describe.Medal(next), t.medals[next])
	case t.ghost:
		header.ShowScore(frame, msg.PlayGhostHeading(), t.score)
	case t.ranked:
		header.ShowScore(frame, msg.PlayBestHeading(), max(t.score, frame.Game.Snake(0).Score))
	default:
		header.ShowScore(frame, msg.PlayBestHeading(), t.score)
	}
}

// passedIn reports whether a step beat an earlier best.
func (t target) passedIn(c match.Change) bool {
	return t.known && t.ranked && t.score > 0 && c.Stepped && c.Game.Snake(0).Score > t.score && c.Was.Game.Snake(0).Score <= t.score
}

// unranked says why a game takes no place, or nothing if it can.
func unranked(game *replay.Replay) msg.Text {
	if scoring.ExclusionOf(game) == scoring.UnrankedRules {
		return msg.PlayRulesUnranked()
	}
	switch game.Meta().Kind {
	case replay.Seeded:
		return msg.PlaySeedUnranked()
	case replay.Ghost:
		return msg.PlayGhostUnranked()
	case replay.TestPlay:
		return msg.PlayTestUnranked()
	default:
		return msg.Text{}
	}
}
