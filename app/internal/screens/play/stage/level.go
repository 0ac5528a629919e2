package stage

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/sounds"
	"github.com/snake/snake/widgets"
)

// SetLevel says which level of the journey is played, for the log, and to what music.
func (s *Stage) SetLevel(number int, piece sounds.Piece) { s.level, s.piece = number, piece }

// ShowLevel shows how far a frame is from its goal, and from each star.
func (h *Header) ShowLevel(frame match.Frame) {
	game, goal := frame.Game, frame.Game.Setup().Goal
	readout := widgets.Readout{
		Score: game.Progress().Done, Target: game.Tick(),
		Food: h.style.Food, HideSpeed: true, Status: game.Status(0),
		Level: widgets.LevelReadout{Kind: goal.Kind, Progress: game.Progress(), Par: goal.Par, GoldenStar: goal.Star != nil},
	}
	heading := msg.JourneyStepsHeading()
	switch goal.Kind {
	case engine.Survive:
		readout.Target, heading = game.Snake(0).Apples, msg.JourneyApplesHeading()
	case engine.Duel:
		readout.Score, readout.Level.Rival = game.Snake(0).Apples, game.Snake(1).Apples
		if game.Rules().Match == engine.Feast && goal.Count == 0 {
			readout.Score, readout.Level.Rival = game.Snake(0).Score, game.Snake(1).Score
		}
	}
	h.showReadout(heading, readout)
}
