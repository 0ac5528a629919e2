package achievements

import (
	"math"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/internal/achievement"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/paint"
)

// drawBadge draws an achievement's icon in a ring that closes as its goal comes near.
func drawBadge(p *paint.Pen, a achievement.Achievement, progress achievement.Progress, style paint.Style) {
	const radius, width = 0.45, 0.08
	colors := kit.Colors()
	p.Circle(paint.Point{}, radius).Fill(colors.Background)
	p.Placed(paint.Point{}, 0, 0.58, func() {
		iconOf(a.ID, style)(p)
		p.Fill(colors.Text)
	})
	if a.Earned(progress) {
		p.Ring(paint.Point{}, radius, width).Fill(colors.Gold)
		return
	}
	p.Circle(paint.Point{}, radius).Fill(paint.Faded(colors.Background, 0.4))
	p.Ring(paint.Point{}, radius, width).Fill(paint.Mix(colors.Panel, colors.Muted, 0.25))
	if done := a.Done(progress); done > 0 {
		p.Arc(paint.Point{}, radius, width, -math.Pi/2, 2*math.Pi*float64(done)/float64(a.Goal)).Fill(colors.Accent)
	}
}

func iconOf(id achievement.ID, style paint.Style) kit.Icon {
	twist := func(t engine.Twist) kit.Icon { return func(p *paint.Pen) { p.TwistIcon(t, style) } }
	king := style.Snakes[0]
	king.Head = paint.KingHead
	return map[achievement.ID]kit.Icon{
		achievement.FirstCourse: icons.Food(paint.AppleFood), achievement.FourCorners: icons.FullScreen,
		achievement.ThreeCourses: icons.Food(paint.CherryFood), achievement.Stargazer: icons.Star,
		achievement.JustInTime: icons.Clock, achievement.RightMinded: twist(engine.Arrows),
		achievement.FastFood: icons.Food(paint.DoughnutFood), achievement.Ouroboros: icons.Replay,
		achievement.NowYouSeeMe: icons.Portal, achievement.Sightseer: icons.Globe,
		achievement.HomeMade: icons.Brick, achievement.Taster: twist(engine.Poison),
		achievement.Cocktail: twist(engine.Magnet), achievement.Roadblock: twist(engine.Statues),
		achievement.LastOneStanding: icons.TwoHeads, achievement.GoldenDay: icons.Medal(daily.Gold),
		achievement.Regular: icons.Calendar, achievement.WellTwisted: twist(engine.Flip),
		achievement.RushHour: icons.Bolt, achievement.HardBoiled: icons.Flame,
		achievement.LongStory: icons.Head(style.Snakes[0]), achievement.Connoisseur: twist(engine.Zen),
		achievement.FullHouse: icons.Head(king), achievement.JourneysEnd: icons.Trophy,
	}[id]
}
