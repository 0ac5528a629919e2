package card

import (
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/internal/stopwatch"
)

// Score is how a game for one went.
type Score struct {
	Points, Length int
	Time           time.Duration
	// Rank is the place in the top ten, or 0.
	Rank int
	Food paint.Food
	// Verdict compares the score with others. It is in gold if it is Good.
	Verdict msg.Text
	Good    bool
	// Split tells of the last one passed, if any.
	Split msg.Text
}

// Result returns the head of the card of a game for one that is over.
func Result(final match.Frame, style paint.Style) Card {
	snake := final.Game.Snake(0)
	c := Card{
		Title: ending(final.Game), Emblem: Head(style.Snakes[0]),
		Score: &Score{Points: snake.Score, Length: snake.Length, Time: final.Played(), Food: style.Food},
	}
	switch {
	case FilledBoard(final.Game):
		c.Emblem = Trophy
	case snake.Cause.IsCrash():
		c.Emblem = crashedHead(style.Snakes[0])
	}
	return c
}

// FilledBoard reports whether a game for one has been won.
func FilledBoard(game *engine.Game) bool {
	return game.Rules().Snakes == 1 && game.Rules().Match != engine.Feast && game.Snake(0).Cause == engine.Won
}

var endings = map[engine.Cause]func() msg.Text{
	engine.HitWall: msg.PlayHitWall, engine.HitSelf: msg.PlayHitSelf, engine.HitSnake: msg.PlayHitSnake,
	engine.HitBrick: msg.PlayHitBrick, engine.HitTwin: msg.PlayHitTwin, engine.HitLock: msg.PlayHitLock,
	engine.HitMine: msg.PlayHitMine, engine.HitStone: msg.PlayHitStone, engine.HitBar: msg.PlayHitBar,
	engine.HitArrow: msg.PlayHitArrow, engine.HitLaterApple: msg.PlayHitLaterApple, engine.Starved: msg.PlayStarved,
	engine.Won: msg.PlayBoardFull, engine.Limit: msg.PlayLimitReached, engine.TimeUp: msg.PlayTimeUp,
}

func ending(game *engine.Game) msg.Text {
	cause := game.Snake(0).Cause
	if cause == engine.Won && !FilledBoard(game) {
		cause = engine.TimeUp // someone alone at a Feast wins it by default
	}
	if words, ok := endings[cause]; ok {
		return words()
	}
	return msg.PlayGameOver()
}

func (s *Score) lines(compact bool) []fyne.CanvasObject {
	lines := s.figures(compact)
	if !s.Split.IsEmpty() {
		lines = append(lines, kit.NewParagraph(kit.Caption, s.Split))
	}
	return lines
}

func (s *Score) figures(compact bool) []fyne.CanvasObject {
	verdict := kit.NewLine(kit.Caption, s.Verdict)
	if s.Good {
		verdict = kit.NewLine(kit.Font{Size: 16, Bold: true, Tone: kit.Gold, Align: fyne.TextAlignCenter}, s.Verdict)
	}
	length, clock, rank := msg.Number(s.Length), msg.Decimal(stopwatch.Tenths(s.Time)), msg.Number(s.Rank)
	if compact {
		stats := msg.Join(msg.PlayLengthIs(length), msg.PlayTimeIs(clock))
		if s.Rank > 0 {
			stats = msg.Join(stats, msg.PlayRankIs(rank))
		}
		return []fyne.CanvasObject{s.points(30), verdict, kit.NewLine(kit.Caption, stats)}
	}
	stats := []fyne.CanvasObject{kit.NewStat(length, msg.PlayLength()), kit.NewStat(clock, msg.PlayTime())}
	if s.Rank > 0 {
		stats = append(stats, kit.NewStat(msg.PlayPlace(rank), msg.PlayRank()))
	}
	return []fyne.CanvasObject{s.points(46), verdict, kit.Tall(6), kit.Row(stats...)}
}

// points shows the score beside a piece of food, as above the board.
func (s *Score) points(size float32) fyne.CanvasObject {
	font := kit.Font{Size: size, Bold: true}
	digits := kit.NewLine(font, msg.Number(s.Points))
	food := kit.NewDrawing(func(pen *paint.Pen) { pen.Food(s.Food, kit.Colors()) })
	return kit.Tall(size*1.2, kit.Arranged(func(box kit.Box) {
		side := kit.Dp(size * 0.85)
		box = box.Centered(min(box.W, side*1.2+font.Width(digits.String())+1), box.H)
		box.CutLeft(side).Centered(side, side).Place(food)
		box.CutLeft(side * 0.2)
		box.Place(digits)
	}, food, digits))
}
