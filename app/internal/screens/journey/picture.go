package journey

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/journey"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
)

// worldPicture is all of a world's map that is not a button.
type worldPicture struct {
	world    journey.World
	progress ui.JourneyProgress
	style    paint.Style
	// window is the whole screen, and room the part between its header and footer.
	window, room kit.Box
	trail        trail
}

func (w worldPicture) draw(pen *paint.Pen) {
	pen.Hills(ui.SceneryOf(w.world), w.style.Theme)
	inCanvasUnits(pen, w.window, func() {
		taken := w.drawTrail(pen)
		w.drawSnake(pen)
		for n := range journey.LevelsPerWorld {
			w.drawStop(pen, n)
		}
		w.drawProps(pen, append(taken, w.drawThings(pen, taken)...))
	})
}

// inCanvasUnits runs draw in the units of the box that the pen's picture fills.
func inCanvasUnits(pen *paint.Pen, box kit.Box, draw func()) {
	pen.Placed(paint.Point{X: -pen.Width() / 2, Y: -0.5}, 0, 1/float64(max(box.H, 1)), draw)
}

// drawTrail returns the dots that it is made of.
func (w worldPicture) drawTrail(pen *paint.Pen) []paint.Point {
	disc, theme := float64(w.trail.disc), w.style.Theme
	dots := w.trail.spaced(-1, journey.LevelsPerWorld-1, disc*0.27)
	for _, dot := range dots[1:] {
		pen.Circle(dot, disc*0.055).Fill(paint.Mix(theme.Floor[0], theme.Border, 0.75))
	}
	return dots
}

// drawSnake lays the snake along the trail, up to the furthest level that is open.
func (w worldPicture) drawSnake(pen *paint.Pen) {
	stop := journey.LevelsPerWorld - 1
	for stop >= 0 && !w.progress.IsOpen(w.world.First+stop) {
		stop--
	}
	if stop < 0 {
		return
	}
	cell := float64(w.trail.disc) * 0.56
	body := w.trail.spaced(-1, w.trail.before(stop, float64(w.trail.discBox(stop).W)/2+cell*0.62), cell/16)
	pen.SnakeAlong(func(t float64) paint.Point {
		along := min(max(t, 0), 1) * float64(len(body)-1)
		n := int(along)
		from, to, share := body[n], body[min(n+1, len(body)-1)], along-float64(n)
		return paint.Point{X: from.X + (to.X-from.X)*share, Y: from.Y + (to.Y-from.Y)*share}
	}, cell, w.style)
}

// drawStop draws a locked level, which has no button, or the stars under a passed one.
func (w worldPicture) drawStop(pen *paint.Pen, n int) {
	level, at, side := w.world.First+n, w.trail.stop(n), float64(w.trail.discBox(n).W)
	if !w.progress.IsOpen(level) {
		pen.Placed(at, 0, side, func() { w.drawDisc(pen, level) })
	}
	if !w.progress.IsPassed(level) {
		return
	}
	size := float64(w.trail.disc) * 0.36
	for star, drop := range [journey.LevelStars]float64{0.42, 0.62, 0.42} {
		place := paint.Point{X: at.X + float64(star-1)*size*1.02, Y: at.Y + side/2 + size*drop + float64(kit.Dp(3))}
		pen.Placed(place, 0, size, func() { icons.LevelStar(star < w.progress[level].Stars)(pen) })
	}
}

// drawDisc fills one unit with a level's number or, for a duel, its rival.
func (w worldPicture) drawDisc(pen *paint.Pen, level int) {
	theme, finished := w.style.Theme, w.progress[level].Stars > 0
	rim, face, ink := paint.Mix(theme.Floor[0], theme.Border, 0.4), paint.Mix(theme.Floor[0], theme.Background, 0.3), paint.Mix(theme.Floor[0], theme.Text, 0.55)
	switch {
	case finished:
		rim, face, ink = theme.Accent, paint.Mix(theme.Panel, theme.Accent, 0.3), theme.Text
	case w.progress.IsPassed(level), w.progress.IsOpen(level) && level == w.world.Last:
		rim, face, ink = theme.Accent, theme.Panel, theme.Text
	case w.progress.IsOpen(level):
		rim, face, ink = theme.Accent, theme.Accent, theme.OnAccent
	}
	pen.Circle(paint.Point{}, 0.5).Fill(rim)
	pen.Circle(paint.Point{}, 0.44).Fill(face)
	if level == w.world.Last {
		pen.Placed(paint.Point{}, 0, 0.74, func() { drawRival(pen, w.world, w.style, finished) })
	} else {
		pen.Letters(msg.Number(level).String(), paint.Point{}, 0.3).Fill(ink)
	}
}

func drawRival(pen *paint.Pen, world journey.World, style paint.Style, beaten bool) {
	if rival := ui.RivalOf(world, style); beaten {
		pen.CrashedHeadIcon(rival, style.Theme)
	} else {
		pen.HeadIcon(rival, style.Theme)
	}
}

// drawThings sets what the world is about beside the trail, and returns where.
func (w worldPicture) drawThings(pen *paint.Pen, taken []paint.Point) (places []paint.Point) {
	things := []func(){
		func() { pen.Food(w.style.Food, w.style.Theme) },
		func() { icons.Star(pen) },
		func() { icons.Portal(pen) },
	}
	if w.world.Twists != 0 {
		things = nil
	}
	for twist := range w.world.Twists.All() {
		things = append(things, func() { pen.TwistIcon(twist, w.style) })
	}
	for n, draw := range things {
		along := 0.8 + 5.8*float64(n)/float64(max(len(things)-1, 1))
		place := slices.MaxFunc([]paint.Point{w.trail.point(along, -1), w.trail.point(along, 1)}, func(a, b paint.Point) int {
			return int(clearance(a, taken) - clearance(b, taken))
		})
		pen.Placed(place, 0, float64(w.trail.disc)*0.66, draw)
		places = append(places, place)
	}
	return places
}

// drawProps scatters the scenery over whatever room is free.
func (w worldPicture) drawProps(pen *paint.Pen, taken []paint.Point) {
	disc, random := float64(w.trail.disc), rand.New(rand.NewPCG(uint64(w.world.Number), 0))
	room := w.room.Inset(w.trail.disc/2, w.trail.disc/2)
	var props []paint.Point
	for range 160 {
		at := paint.Point{X: float64(room.X + room.W*random.Float32()), Y: float64(room.Y + room.H*random.Float32())}
		if clearance(at, taken) > disc*1.2 && clearance(at, props) > disc*1.9 {
			props = append(props, at)
			pen.Placed(at, 0, disc*(0.6+0.3*random.Float64()), func() { pen.Prop(ui.SceneryOf(w.world), len(props)%2 == 0, w.style.Theme) })
		}
	}
}

// clearance returns the distance from a point to the nearest of some others.
func clearance(at paint.Point, others []paint.Point) float64 {
	nearest := math.Inf(1)
	for _, other := range others {
		nearest = min(nearest, apart(at, other))
	}
	return nearest
}
