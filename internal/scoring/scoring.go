// Package scoring decides whether a game counts: for the high scores and
// statistics on a device, for a leaderboard, and for what the screens say of it.
package scoring

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
)

// Exclusion is why a game takes no place in a table of scores.
type Exclusion uint8

// The exclusions, in the order in which they are checked.
const (
	NotExcluded Exclusion = iota
	// UnrankedKind is any game but an ordinary or a daily one, and any level.
	UnrankedKind
	NotSolo
	// UnrankedRules is a game that no crash ends: Zen, or a Feast.
	UnrankedRules
	NoPoints
)

// ExclusionOf says why r would take no place if it ended at its last step.
func ExclusionOf(r *replay.Replay) Exclusion {
	exclusion := exclusionAtStart(kindOf(r), r.Setup().Rules)
	if exclusion == NotExcluded && r.Score(0) == 0 {
		return NoPoints
	}
	return exclusion
}

// kindOf goes by the goal, whatever a file claims.
func kindOf(r *replay.Replay) replay.Kind {
	if r.Setup().IsLevel() {
		return replay.Level
	}
	return r.Meta().Kind
}

func exclusionAtStart(kind replay.Kind, rules engine.Rules) Exclusion {
	switch {
	case kind != replay.Ranked && kind != replay.Daily:
		return UnrankedKind
	case rules.Snakes > 1:
		return NotSolo
	case rules.Twists.Has(engine.Zen) || rules.Match != engine.LastAlive:
		return UnrankedRules
	}
	return NotExcluded
}

// Ranked reports whether a game that starts in this way competes for a place.
func Ranked(kind replay.Kind, rules engine.Rules) bool {
	return exclusionAtStart(kind, rules) == NotExcluded
}

// TakesPlace reports whether r's score would enter its category's table if the
// game ended at its last step.
func TakesPlace(r *replay.Replay) bool { return ExclusionOf(r) == NotExcluded }

// Counted reports whether a game enters the player's history and statistics:
// it is ranked, or would be but for its rules; it is over; and it was not given
// up before its first point. final is its last position.
func Counted(r *replay.Replay, final *engine.Game) bool {
	snake := final.Snake(0)
	exclusion := exclusionAtStart(kindOf(r), r.Setup().Rules)
	return (exclusion == NotExcluded || exclusion == UnrankedRules) && final.Over() && (snake.Cause != engine.Quit || snake.Score > 0)
}
