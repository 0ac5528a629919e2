package looks

import (
	"github.com/snake/snake/app/internal/reward"
	"github.com/snake/snake/internal/achievement"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
)

// lockedTile shows a look that has yet to be earned, and how near that is. Choosing it tells what earns it.
func (s *screen) lockedTile(title msg.Text, draw func(*paint.Pen), prize reward.Reward, progress achievement.Progress) *kit.Tile {
	done, goal := prize.Standing(progress)
	standing := msg.AchievementsProgress(msg.Number(done), msg.Number(goal))
	picture := kit.NewDrawing(func(p *paint.Pen) {
		draw(p)
		source := icons.Rosette
		if prize.Stars > 0 {
			source = icons.Star
		}
		const size = 0.46
		corner := (p.Width() - size) / 2
		p.Placed(paint.Point{X: -corner, Y: 0.27}, 0, size, func() { icons.Padlock(p) })
		p.Placed(paint.Point{X: corner, Y: 0.27}, 0, size*0.9, func() { source(p) })
	})
	return kit.NewTile(title, picture, func() { s.host.Tell(prize.Title(), msg.Lines(prize.Task(), standing)) }).WithNote(standing)
}
