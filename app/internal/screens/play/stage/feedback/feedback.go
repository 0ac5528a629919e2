// Package feedback turns what happens in a game into sounds, music and effects on the board.
package feedback

import (
	"slices"
	"time"

	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/sounds"
)

const (
	// blurSpan is the step below which eating makes neither sound nor pop,
	// since they would run together.
	blurSpan = 15 * time.Millisecond
	// quickApple is the most play between two apples that climb the scale.
	quickApple = 2500 * time.Millisecond
	// fullMusic is how many cells a snake grows before the music has all its parts.
	fullMusic = 40
	// levelMusic is the intensity at which a level begins. It is too short to wait for its tune.
	levelMusic = 0.45
)

// Board shows effects, as [widgets.Board] does.
type Board interface{ ShowEvents([]engine.Event) }

// Audience says whose snakes are heard.
type Audience struct {
	// Followed are the snakes that someone at this screen cares about, and
	// Steered those that they steer.
	Followed, Steered [engine.MaxSnakes]bool
}

// Feedback answers the frames of one game after another.
type Feedback struct {
	speaker ui.Speaker
	board   Board
	// run counts the quick apples in a row, and ateAt is the play time of the last.
	run   int
	ateAt time.Duration
}

// New returns feedback through a speaker and a board.
func New(speaker ui.Speaker, board Board) *Feedback { return &Feedback{speaker: speaker, board: board} }

// React answers one frame.
func (f *Feedback) React(c match.Change, audience Audience) {
	if c.First() || c.Game.Tick() < c.Was.Game.Tick() && c.Mistaken == nil {
		f.run = 0
	}
	switch {
	case c.Counted():
		f.speaker.Sound(sounds.Count)
	case c.Phase == match.Running && c.Was.Phase == match.Counting:
		f.speaker.Sound(sounds.Go)
	}
	if turned(c.Frame, audience) {
		f.speaker.Sound(sounds.Turn)
	}
	events := c.Events
	if c.Span < blurSpan {
		events = slices.DeleteFunc(slices.Clone(events), func(e engine.Event) bool { return e.Kind != engine.Crashed })
	}
	f.board.ShowEvents(events)
	for _, event := range events {
		f.sound(event, c.Frame, audience)
	}
}

// Music returns what should be playing during a frame, for a game that follows one snake.
func Music(frame match.Frame, snake int) sounds.Music {
	if frame.Phase != match.Running {
		return sounds.Music{}
	}
	if p := frame.Game.Progress(); frame.Game.Setup().IsLevel() {
		return sounds.Music{Playing: true, Intensity: levelMusic + (1-levelMusic)*float64(p.Done)/float64(max(p.Needed, 1))}
	}
	grown := frame.Game.Snake(snake).Length - engine.StartLength
	return sounds.Music{Playing: true, Intensity: min(max(float64(grown)/fullMusic, 0), 1)}
}

func turned(frame match.Frame, audience Audience) bool {
	if !frame.Stepped || frame.Before == nil {
		return false
	}
	for n := range frame.Game.Rules().Snakes {
		was, is := frame.Before.Snake(n), frame.Game.Snake(n)
		if audience.Steered[n] && was.Alive() && is.Alive() && is.Heading.Turns(was.Heading) {
			return true
		}
	}
	return false
}

func (f *Feedback) sound(event engine.Event, frame match.Frame, audience Audience) {
	followed, twists := audience.Followed[event.Snake], frame.Game.Rules().Twists
	switch {
	case event.Kind == engine.AteApple && followed:
		f.speaker.SoundEat(f.climb(frame.Played()))
		if twists.Has(engine.Statues) {
			f.speaker.Sound(sounds.Stone)
		}
	case event.Kind == engine.Shrank && followed && twists.Has(engine.Hunger) && frame.Game.Status(event.Snake).Meter == 0:
		f.speaker.Sound(sounds.Hunger)
	case event.Kind == engine.Crashed && (audience.Steered[event.Snake] || frame.Game.Rules().Snakes == 1):
		f.speaker.Sound(sounds.Crash)
	default:
		if cue, ok := cueFor(event); ok && (followed || !cue.own) {
			f.speaker.Sound(cue.effect)
		}
	}
}

// climb returns the step of the scale for an apple eaten at some time of play.
func (f *Feedback) climb(now time.Duration) (step int) {
	if now-f.ateAt > quickApple {
		f.run = 0
	}
	f.run, f.ateAt = f.run+1, now
	return f.run - 1
}
