package level

import (
	"math"
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/journey"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/sounds"
)

// starTime is how long a star takes to land, and sparkTime how long its sparks then fly.
const starTime, sparkTime = 300 * time.Millisecond, 350 * time.Millisecond

// starShow is the three stars above a card, of which those earned land one by one.
type starShow struct {
	content fyne.CanvasObject
	earned  int
	// age is the time since the first star began to fall.
	age     time.Duration
	timers  []*time.Timer
	frames  kit.FrameTicker
	stopped bool
}

// startStars begins after a delay. Without motion the stars are there at once, and are only heard.
func startStars(host ui.Host, earned int, delay time.Duration, motion bool) *starShow {
	s := &starShow{earned: earned}
	s.content = kit.NewDrawing(s.draw)
	after := func(wait time.Duration, do func()) {
		s.timers = append(s.timers, time.AfterFunc(delay+wait, func() {
			host.Post(func() {
				if !s.stopped {
					do()
				}
			})
		}))
	}
	for n, sound := range []sounds.Effect{sounds.FirstStar, sounds.SecondStar, sounds.ThirdStar}[:earned] {
		after(time.Duration(n+1)*starTime, func() { host.Sound(sound) })
	}
	if !motion {
		s.age = s.length()
		return s
	}
	start := time.Now().Add(delay)
	s.frames.Tick = func(now time.Time) bool {
		s.age = now.Sub(start)
		s.content.Refresh()
		return s.age < s.length()
	}
	after(0, s.frames.Start)
	return s
}

func (s *starShow) length() time.Duration { return time.Duration(s.earned)*starTime + sparkTime }

// stop leaves the stars where they end.
func (s *starShow) stop() {
	for _, timer := range s.timers {
		timer.Stop()
	}
	s.frames.Stop()
	if s.stopped = true; s.age < s.length() {
		s.age = s.length()
		s.content.Refresh()
	}
}

func (s *starShow) draw(pen *paint.Pen) {
	for n := range journey.LevelStars {
		side := float64(n - 1)
		pen.Placed(paint.Point{X: 0.82 * side, Y: 0.12*side*side - 0.01}, 0.2*side, 0.88-0.2*side*side, func() {
			icons.LevelStar(false)(pen)
			if n < s.earned {
				drawLanding(pen, s.age-time.Duration(n)*starTime)
			}
		})
	}
}

// drawLanding draws a star that spins and swells into its place, and then throws sparks.
func drawLanding(pen *paint.Pen, age time.Duration) {
	const sparks = 10
	if age <= 0 {
		return
	}
	landed := min(float64(age)/float64(starTime), 1)
	zoom := landed * landed
	if flown := float64(age-starTime) / float64(sparkTime); flown > 0 && flown < 1 {
		zoom += 0.14 * math.Sin(math.Pi*math.Sqrt(flown))
		for spark := range sparks {
			sin, cos := math.Sincos(2 * math.Pi * (float64(spark) + 0.5) / sparks)
			pen.Circle(paint.Point{X: cos * (0.36 + 0.2*flown), Y: sin * (0.36 + 0.2*flown)}, 0.06*(1-flown)).Fill(kit.Colors().Sparkle)
		}
	}
	pen.Placed(paint.Point{}, 2*(landed-1), zoom, func() { icons.LevelStar(true)(pen) })
}

// starRows has a line for each star that a finished level asks something for.
func starRows(final *engine.Game) fyne.CanvasObject {
	goal, stars := final.Setup().Goal, final.Progress().Stars
	first := describe.Goal(goal)
	if goal.Burrow != nil {
		first = msg.JourneyBurrow()
	}
	rows := kit.Lines(starRow(true, first, msg.JourneyDone()))
	switch {
	case goal.Star == nil:
	case final.Progress().StarTaken:
		rows.Add(starRow(stars.Golden, msg.JourneyGoldenStar(), msg.JourneyDone()))
	default:
		rows.Add(starRow(false, msg.JourneyGoldenStar(), msg.JourneyMissed()))
	}
	switch {
	case goal.Par == 0:
	case goal.Kind == engine.Survive:
		rows.Add(starRow(stars.Par, msg.JourneyEat(goal.Par), msg.Number(final.Snake(0).Apples)))
	default:
		rows.Add(starRow(stars.Par, msg.JourneyWithinSteps(goal.Par), msg.Number(final.Tick())))
	}
	return rows
}

func starRow(earned bool, task, outcome msg.Text) fyne.CanvasObject {
	const height, iconSide = 26, 20
	taskFont, outcomeFont := kit.Font{Size: 15, Tone: kit.Muted}, kit.Font{Size: 15, Bold: true, Tone: kit.Muted, Align: fyne.TextAlignTrailing}
	if earned {
		taskFont.Tone, outcomeFont.Tone = kit.Plain, kit.Accent
	}
	icon, words, figure := kit.NewDrawing(icons.LevelStar(earned)), kit.NewLine(taskFont, task), kit.NewLine(outcomeFont, outcome)
	return kit.Tall(height, kit.Arranged(func(box kit.Box) {
		box.CutLeft(kit.Dp(iconSide+8)).Centered(kit.Dp(iconSide), kit.Dp(iconSide)).Place(icon)
		box.CutRight(outcomeFont.Width(outcome.String())+kit.Dp(4)).Inset(kit.Dp(1), 0).Place(figure)
		box.Place(words)
	}, icon, words, figure))
}
