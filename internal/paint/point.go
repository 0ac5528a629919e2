package paint

import (
	"math"

	"github.com/snake/snake/engine"
)

// Point is a place in a [Pen]'s own units.
type Point struct{ X, Y float64 }

func (p Point) plus(q Point) Point    { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) minus(q Point) Point   { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) times(k float64) Point { return Point{p.X * k, p.Y * k} }
func (p Point) dot(q Point) float64   { return p.X*q.X + p.Y*q.Y }
func (p Point) length() float64       { return math.Sqrt(p.dot(p)) }

// right returns p turned a quarter clockwise.
func (p Point) right() Point { return Point{-p.Y, p.X} }

// polar returns the point at a distance and angle, clockwise from the right.
func polar(distance, angle float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{distance * cos, distance * sin}
}

// centreOf returns a cell's centre, in cells from that of the first.
func centreOf(c engine.Cell) Point { return Point{float64(c.X), float64(c.Y)} }

// stepOf returns one move in a direction.
func stepOf(d engine.Direction) Point {
	dx, dy := d.Delta()
	return Point{float64(dx), float64(dy)}
}

// angleOf returns a heading's angle, clockwise from the right.
func angleOf(d engine.Direction) float64 { return (float64(d) - float64(engine.Right)) * quarterTurn }

// frame maps a pen's units to pixels. axis is where one unit along X leads,
// which holds both scale and rotation.
type frame struct{ origin, axis Point }

func (f frame) apply(p Point) Point {
	return f.origin.plus(Point{p.X*f.axis.X - p.Y*f.axis.Y, p.X*f.axis.Y + p.Y*f.axis.X})
}

func (f frame) scale() float64 { return f.axis.length() }

// within returns a frame centred on at, turned by angle and scaled by zoom.
func (f frame) within(at Point, angle, zoom float64) frame {
	return frame{origin: f.apply(at), axis: frame{axis: f.axis}.apply(polar(zoom, angle))}
}
