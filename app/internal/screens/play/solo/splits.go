package solo

import (
	"time"

	"github.com/snake/snake/app/internal/screens/play/stage"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/stopwatch"
	"github.com/snake/snake/sounds"
	"github.com/snake/snake/storage"
)

// splitShownFor is in the game's own time, so a pause does not use it up.
const splitShownFor = 4 * time.Second

// bestSplits are the times to beat, or 0 where there is none. They are taken
// before a game ends, so that it is never compared with itself.
type bestSplits [engine.SplitFull + 1]time.Duration

func bestSplitsOf(store Store, game *replay.Replay) (best bestSplits) {
	for _, split := range engine.AllSplits() {
		if times := store.Fastest(storage.CategoryOf(game.Setup(), game.Meta()), split); len(times) > 0 {
			best[split] = times[0].Split
		}
	}
	return best
}

// passedSplit is a split of the game in hand. at is 0 if it has passed none.
type passedSplit struct {
	split    engine.Split
	at, best time.Duration
}

// latest returns the last split that a game has passed.
func (b bestSplits) latest(game *engine.Game) (latest passedSplit) {
	for _, split := range engine.AllSplits() {
		if millis := game.SplitMillis(split); millis > 0 {
			latest = passedSplit{split, time.Duration(millis) * time.Millisecond, b[split]}
		}
	}
	return latest
}

// banner shows a split that has just been passed, or nothing.
func (b bestSplits) banner(frame match.Frame) stage.Banner {
	passed := b.latest(frame.Game)
	if passed.at == 0 || frame.Phase != match.Running || frame.Played()-passed.at >= splitShownFor {
		return stage.Banner{}
	}
	return stage.Banner{Title: passed.title(), Note: passed.gapText(msg.SplitAhead, msg.SplitBehind)}
}

// soundOf returns the sound of a split that a step has passed. The end of a game has its own.
func (b bestSplits) soundOf(c match.Change) (sound sounds.Effect, passed bool) {
	latest := b.latest(c.Game)
	if sound = sounds.SplitAhead; latest.best > 0 && latest.gap() > 0 {
		sound = sounds.SplitBehind
	}
	return sound, c.Stepped && !c.First() && !c.Game.Over() && latest != b.latest(c.Was.Game)
}

// gap is between the times as they are shown, so that the figures add up.
func (p passedSplit) gap() time.Duration {
	return p.at.Truncate(stopwatch.Tenth) - p.best.Truncate(stopwatch.Tenth)
}

func (p passedSplit) title() msg.Text {
	return msg.SplitPassed(describe.Split(p.split), msg.Decimal(stopwatch.Tenths(p.at)))
}

func (p passedSplit) gapText(ahead, behind func(seconds msg.Text) msg.Text) msg.Text {
	switch gap := p.gap(); {
	case p.best == 0:
		return msg.Text{}
	case gap < 0:
		return ahead(msg.Decimal(stopwatch.Seconds(-gap)))
	case gap > 0:
		return behind(msg.Decimal(stopwatch.Seconds(gap)))
	default:
		return msg.SplitLevel()
	}
}

// summary is the line on the result card, or nothing.
func (p passedSplit) summary() msg.Text {
	if p.at == 0 {
		return msg.Text{}
	}
	return msg.Join(p.title(), p.gapText(msg.SplitAheadShort, msg.SplitBehindShort))
}
