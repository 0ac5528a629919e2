package play

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/stopwatch"
	"github.com/snake/snake/storage"
)

// keyed shows a button's shortcut, where there is a keyboard.
func (s *stage) keyed(button *kit.Button, verb input.Verb) *kit.Button {
	if ui.HasTouch() {
		return button
	}
	return button.WithDetail(msg.TODO(string(ui.BindingsOf(s.options.Options()).KeyFor(verb))))
}

func (s *stage) muteButton() *kit.Button {
	s.mute = kit.NewButton(msg.Text{}, func() { ui.Change(s.options, func(o *storage.Options) { o.Muted = !o.Muted }) })
	s.labelMute()
	return s.mute
}

func (s *stage) labelMute() {
	switch {
	case s.mute == nil:
	case s.options.Options().Muted:
		s.mute.SetLabel(msg.TODO("Unmute"))
	default:
		s.mute.SetLabel(msg.TODO("Mute"))
	}
}

// summary is the head of the menu at the end of a solo game. rank may be 0.
func (s *stage) summary(verdict *kit.Text, rank int) []fyne.CanvasObject {
	snake := s.frame.Game.Snake(0)
	cause := kit.NewLine(kit.Body.In(kit.Muted), msg.TODO(ending(snake.Cause)))
	font := kit.Font{Size: 48, Bold: true, Align: fyne.TextAlignCenter}
	length, clock, place := strconv.Itoa(snake.Length), stopwatch.Format(s.played()), "–"
	if rank > 0 {
		place = fmt.Sprintf("#%d", rank)
	}
	if s.compact() {
		font.Size = 30
		stats := msg.Join(msg.TODO("length "+length), msg.TODO("time "+clock))
		if rank > 0 {
			stats = msg.Join(stats, msg.TODO("rank "+place))
		}
		return []fyne.CanvasObject{kit.Lines(cause, kit.NewLine(font, msg.TODO(strconv.Itoa(snake.Score))), verdict, kit.NewLine(kit.Caption, stats))}
	}
	return []fyne.CanvasObject{
		kit.Lines(cause, kit.Tall(56, kit.NewLine(font, msg.TODO(strconv.Itoa(snake.Score)))), verdict),
		kit.Row(kit.NewStat(msg.TODO(length), msg.TODO("length")), kit.NewStat(msg.TODO(clock), msg.TODO("time")), kit.NewStat(msg.TODO(place), msg.TODO("rank"))),
	}
}

func ending(cause engine.Cause) string {
	switch cause {
	case engine.HitWall:
		return "You hit the wall"
	case engine.HitSelf:
		return "You ran into yourself"
	case engine.HitSnake:
		return "You ran into another snake"
	case engine.Won:
		return "The board is full!"
	case engine.Quit:
		return "The game was given up"
	case engine.Limit:
		return "The game reached its limit"
	default:
		return ""
	}
}

// unranked says why a kind of game does not count, or nothing if it does.
func unranked(kind replay.Kind) string {
	switch kind {
	case replay.Seeded:
		return "Chosen seed: not ranked"
	case replay.Ghost:
		return "Ghost race: not ranked"
	case replay.TestPlay:
		return "Test play: not ranked"
	case replay.Autopilot:
		return "Autopilot: not ranked"
	default:
		return ""
	}
}
