package paint

import (
	"image/color"
	"math"

	"github.com/snake/snake/engine"
)

// A body's proportions, in cells.
const (
	bodyRadius = 0.375
	// The tip of the tail lies tipReach behind the centre of the last cell. The
	// body narrows to tipGirth of its width over the taperLength before that.
	tipReach, tipGirth, taperLength = 0.28, 0.27, 2.2
	// A bulge is as wide as a cell allows, and reaches bulgeReach each way.
	bulgeGirth, bulgeReach = 0.5 / bodyRadius, 1.15
)

// piece is the part of a snake that passes through one cell. Places along it
// are measured in cells from the cell's centre, growing towards the head.
// Drawing cell by cell is what carries a snake across edges and portals.
type piece struct {
	in, out engine.Direction
	// head and tail are the places of the snake's two ends at this instant.
	head, tail float64
	// length is the snake's, in cells.
	length int
	// bulges are how far behind the head each swallowed food is.
	bulges []float64
}

func (pc piece) bends() bool { return pc.out != pc.in && pc.out != engine.Straight }

func (pc piece) tip() float64 { return pc.tail - tipReach }

// bendRadius grows as the head moves on. The head keeps to the middle of its
// cells, so that it is plain where a turn will happen, and the body rounds off behind it.
func (pc piece) bendRadius() float64 { return clamp(pc.head) / 2 }

// at returns a place on the middle line, and the direction of the line there.
func (pc piece) at(place float64) (point, along Point) {
	in, out, radius := stepOf(pc.in), stepOf(pc.out), pc.bendRadius()
	switch {
	case !pc.bends() || place <= -radius:
		return in.times(place), in
	case place >= radius:
		return out.times(place), out
	}
	sin, cos := math.Sincos((place + radius) / (2 * radius) * quarterTurn)
	return in.times(radius * (sin - 1)).plus(out.times(radius * (1 - cos))), in.times(cos).plus(out.times(sin))
}

func (pc piece) point(place float64) Point {
	point, _ := pc.at(place)
	return point
}

func (pc piece) covers(place float64) bool { return pc.tip() <= place && place <= pc.head }

// girth returns the body's width at a place, as a share of the usual.
func (pc piece) girth(place float64) float64 {
	swell := 0.0
	for _, behind := range pc.bulges {
		swell = max(swell, easeInOut(1-math.Abs(pc.head-behind-place)/bulgeReach))
	}
	swell *= fadeBehindHead(pc.head - place)
	// A short snake has a short taper, or it would be all tail.
	return taper((place-pc.tip())/min(0.4*float64(pc.length), taperLength)) * (1 + (bulgeGirth-1)*swell)
}

// taper returns the girth at a share of the way from the tip to the full width.
func taper(share float64) float64 {
	return tipGirth + (1-tipGirth)*(0.35*clamp(share)+0.65*easeOut(share))
}

// fadeBehindHead takes whatever travels with the body to nothing before the
// cells that are not repainted in every frame.
func fadeBehindHead(distance float64) float64 { return clamp((frontCells - 1.5 - distance) / 4) }

func (pc piece) color(colors SnakeColors, place float64) color.NRGBA {
	const neck = 0.6
	shadeLength := min(max(float64(pc.length), 4.5), frontCells-1.5)
	return Mix(colors.Head, colors.Tail, (pc.head-place-neck)/(shadeLength-neck))
}

// overhang is how far from its centre a cell draws its piece: far enough for the
// round tip of a tail, or a spot, that lies just outside it.
const overhang = 0.68

// tube adds the body between two places, at a share of its width, with its
// middle line shifted. It is a single outline, because the soft edges of
// overlapping shapes add up into bumps.
func (p *Pen) tube(pc piece, from, to, width float64, shift Point) *Pen {
	from, to = max(from, pc.tip()), min(to, pc.head)
	if from >= to {
		return p
	}
	const samples = 18
	var left, right [samples + 1]Point
	inward := 0.0 // 1 if the inside of the bend is on the right, and -1 on the left
	if pc.bends() {
		inward = stepOf(pc.in).right().dot(stepOf(pc.out))
	}
	for i := range samples + 1 {
		place := from + (to-from)*float64(i)/samples
		point, along := pc.at(place)
		girth := pc.girth(place)
		// Only the sideways part of the shift, so that the tube meets the next cell's.
		point = point.plus(along.right().times(shift.dot(along.right()) * min(girth, 1)))
		toLeft, toRight := bodyRadius*girth*width, bodyRadius*girth*width
		// Inside a tight bend the edge would cross itself.
		if radius := pc.bendRadius(); math.Abs(place) < radius && inward > 0 {
			toRight = min(toRight, radius)
		} else if math.Abs(place) < radius && inward < 0 {
			toLeft = min(toLeft, radius)
		}
		left[i], right[samples-i] = point.minus(along.right().times(toLeft)), point.plus(along.right().times(toRight))
	}
	p.edge(left[:], right[0], to == pc.head)
	p.edge(right[:], left[0], from == pc.tip())
	return p.close()
}

// edge adds one side of a tube, and the way round its end to the other side.
func (p *Pen) edge(side []Point, other Point, roundEnd bool) {
	for _, point := range side {
		p.add(point)
	}
	if roundEnd {
		spoke := side[len(side)-1].minus(other).times(0.5)
		p.curve(other.plus(spoke), spoke.length(), math.Atan2(spoke.Y, spoke.X), halfTurn)
	}
}

func (p *Pen) wholeTube(pc piece, width float64, shift Point) *Pen {
	return p.tube(pc, -overhang, overhang, width, shift)
}
