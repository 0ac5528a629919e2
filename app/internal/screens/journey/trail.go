package journey

import (
	"math"

	"github.com/snake/snake/internal/journey"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/paint"
)

// bends say how far to one side each stop of each world lies, from -1 to 1.
// Neighbours are well apart, which leaves room for the snake's head between them.
var bends = [...][journey.LevelsPerWorld]float64{
	{-0.25, 0.65, -0.1, -0.85, -0.05, 0.8, -0.75, 0.1},
	{-0.6, 0.2, 0.95, 0.05, -0.85, -0.1, 0.8, -0.1},
	{0.5, -0.3, -1, -0.1, 0.85, 0.05, -0.8, 0.1},
	{0.1, -0.75, 0.7, -0.05, 0.9, 0, -0.85, 0.1},
	{-0.1, 0.8, 0, -0.8, 0.8, 0, -0.9, 0},
	{0.8, 0, -0.8, 0.15, 0.95, -0.7, 0.85, -0.05},
}

// trail is the winding path through a world: upwards in a tall box, and to
// the right in a wide one. Places on it are counted in stops from 0, and it
// begins at -1.
type trail struct {
	bends    [journey.LevelsPerWorld]float64
	box      kit.Box
	sideways bool
	// disc is the width of a level's button.
	disc float32
}

func newTrail(world int, room kit.Box) trail {
	const leastDisc, mostDisc = 46, 76
	t := trail{bends: bends[world-1], sideways: room.W > room.H*1.2}
	if t.sideways {
		t.disc = min(max(min(room.W/14, room.H/5), kit.Dp(leastDisc)), kit.Dp(mostDisc))
		t.box = room.Centered(min(room.W, t.disc*17)-t.disc*1.7, min(room.H-t.disc*1.5, t.disc*4.6))
		t.box.Y -= t.disc * 0.12 // the stars hang under the discs
	} else {
		t.disc = min(max(min(room.H/11.5, room.W/7), kit.Dp(leastDisc)), kit.Dp(mostDisc))
		t.box = room.Centered(min(room.W-t.disc*2.1, t.disc*6), min(room.H, t.disc*15)-t.disc*1.1)
		t.box.Y += t.disc * 0.2 // the rival's disc is larger
	}
	return t
}

// leadIn is the distance from the trail's start to its first stop, where that between stops is 1.
const leadIn = 0.6

// point returns the place at a distance along the box, in stops, and to one side.
func (t trail) point(along, bend float64) paint.Point {
	share, side := (along+leadIn)/(journey.LevelsPerWorld-1+leadIn), (bend+1)/2
	if t.sideways {
		share, side = 1-side, share
	}
	return paint.Point{X: float64(t.box.X) + float64(t.box.W)*side, Y: float64(t.box.Y) + float64(t.box.H)*(1-share)}
}

func (t trail) stop(n int) paint.Point {
	if n < 0 {
		return t.point(-leadIn, t.bends[0]-math.Copysign(0.75, t.bends[1]-t.bends[0]))
	}
	n = min(n, journey.LevelsPerWorld-1)
	return t.point(float64(n), t.bends[n])
}

// at returns a place on the Catmull-Rom curve through the stops, which wriggles once between each two.
func (t trail) at(place float64) paint.Point {
	n := int(math.Floor(place))
	s := place - float64(n)
	weights := [...]float64{s * ((2-s)*s - 1), s*s*(3*s-5) + 2, s * ((4-3*s)*s + 1), s * s * (s - 1)}
	var at paint.Point
	for i, weight := range weights {
		stop := t.stop(n - 1 + i)
		at.X, at.Y = at.X+stop.X*weight/2, at.Y+stop.Y*weight/2
	}
	from, to := t.stop(n), t.stop(n+1)
	sway := 0.075 * math.Sin(2*math.Pi*s) * math.Sin(math.Pi*s) // of the distance, and none at a stop
	return paint.Point{X: at.X - (to.Y-from.Y)*sway, Y: at.Y + (to.X-from.X)*sway}
}

// spaced returns points an even distance apart, from one place on the trail to a later one.
func (t trail) spaced(from, to, distance float64) []paint.Point {
	const step = 1.0 / 256
	points := []paint.Point{t.at(from)}
	for place := from; place <= to; place += step {
		if at := t.at(place); apart(at, points[len(points)-1]) >= distance {
			points = append(points, at)
		}
	}
	return points
}

// before returns the last place that is some distance short of a stop.
func (t trail) before(stop int, distance float64) float64 {
	place := float64(stop)
	for place > -1 && apart(t.at(place), t.stop(stop)) < distance {
		place -= 1.0 / 64
	}
	return place
}

// discBox returns where the button of a stop goes.
func (t trail) discBox(n int) kit.Box {
	side, at := t.disc, t.stop(n)
	if n == journey.LevelsPerWorld-1 {
		side *= 1.3
	}
	return kit.Box{X: float32(at.X), Y: float32(at.Y)}.Centered(side, side)
}

func apart(a, b paint.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }
