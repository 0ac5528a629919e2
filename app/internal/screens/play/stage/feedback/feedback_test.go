package feedback_test

import (
	"slices"
	"testing"
	"time"

	"github.com/snake/snake/app/internal/screens/play/stage/feedback"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/sounds"
)

// listener notes sounds, and ignores the board's effects.
type listener struct {
	effects []sounds.Effect
	steps   []int
}

func (l *listener) Sound(effect sounds.Effect) { l.effects = append(l.effects, effect) }
func (l *listener) SoundEat(step int)          { l.steps = append(l.steps, step) }
func (*listener) SetMusic(sounds.Music)        {}
func (*listener) ShowEvents([]engine.Event)    {}

var firstSnake = [engine.MaxSnakes]bool{true}

// play returns what is heard of a snake that goes on for ever, with a turn and events at some steps.
func play(t *testing.T, audience feedback.Audience, steps int, at func(tick int) (engine.Direction, []engine.Event)) *listener {
	t.Helper()
	setup := enginetest.Open(50, 50, 1)
	setup.Rules.Edges = engine.Wrap
	heard := new(listener)
	f, was := feedback.New(heard, heard), match.Frame{Game: enginetest.New(t, setup)}
	for tick := range steps {
		game := was.Game.Clone()
		turn, events := at(tick)
		game.Step(engine.Turns{turn})
		frame := match.Frame{Phase: match.Running, Game: game, Before: was.Game, Span: time.Second, Stepped: true, Events: events}
		f.React(match.Change{Frame: frame, Was: was}, audience)
		was = frame
	}
	return heard
}

func TestQuickApplesClimbTheScaleAndASlowOneStartsAgain(t *testing.T) {
	heard := play(t, feedback.Audience{Followed: firstSnake}, 100, func(tick int) (engine.Direction, []engine.Event) {
		if slices.Contains([]int{5, 15, 25, 70, 75}, tick) {
			return engine.Straight, []engine.Event{{Kind: engine.AteApple}}
		}
		return engine.Straight, nil
	})
	if want := []int{0, 1, 2, 0, 1}; !slices.Equal(heard.steps, want) {
		t.Errorf("steps = %v, want %v", heard.steps, want)
	}
}

func TestOnlyASnakeThatIsSteeredHereTicksAsItTurns(t *testing.T) {
	zigzag := func(tick int) (engine.Direction, []engine.Event) {
		return []engine.Direction{engine.Up, engine.Left, engine.Left, engine.Up}[tick], nil
	}
	if heard := play(t, feedback.Audience{Steered: firstSnake}, 4, zigzag); !slices.Equal(heard.effects, []sounds.Effect{sounds.Turn, sounds.Turn}) {
		t.Errorf("two turns sound as %v", heard.effects)
	}
	if heard := play(t, feedback.Audience{Followed: firstSnake}, 4, zigzag); len(heard.effects) > 0 {
		t.Errorf("a replay's turns sound as %v", heard.effects)
	}
}

func TestARivalsItemsAreSilentButItsFuseIsHeard(t *testing.T) {
	heard := play(t, feedback.Audience{Followed: firstSnake}, 1, func(int) (engine.Direction, []engine.Event) {
		return engine.Straight, []engine.Event{
			{Kind: engine.Took, Snake: 1, Item: engine.KeyItem},
			{Kind: engine.FuseLit, Snake: 1, Item: engine.MineItem},
			{Kind: engine.Took, Item: engine.KeyItem},
		}
	})
	if len(heard.effects) != 2 {
		t.Errorf("heard %v", heard.effects)
	}
}
