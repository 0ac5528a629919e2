package paint

import "math"

// Every outline here runs clockwise, so that overlapping shapes add up to
// their union. Only holes run the other way.

const (
	quarterTurn = math.Pi / 2
	halfTurn    = math.Pi
	fullTurn    = 2 * math.Pi
)

// curve adds points along a circle, close enough together to look smooth.
func (p *Pen) curve(centre Point, radius, from, sweep float64) {
	pixels := max(radius, 0) * p.frame.scale()
	steps := 1 + int(math.Abs(sweep)*math.Sqrt(pixels)*1.3)
	for i := range steps + 1 {
		p.add(centre.plus(polar(radius, from+sweep*float64(i)/float64(steps))))
	}
}

// Circle adds a disc.
func (p *Pen) Circle(centre Point, radius float64) *Pen {
	p.curve(centre, radius, 0, fullTurn)
	return p.close()
}

// oval adds an ellipse with the given radii.
func (p *Pen) oval(centre Point, radiusX, radiusY float64) *Pen {
	steps := 6 + int(fullTurn*math.Sqrt(max(radiusX, radiusY, 0)*p.frame.scale())*1.3)
	for i := range steps {
		spoke := polar(1, fullTurn*float64(i)/float64(steps))
		p.add(centre.plus(Point{spoke.X * radiusX, spoke.Y * radiusY}))
	}
	return p.close()
}

// Ring adds a circle's outline.
func (p *Pen) Ring(centre Point, radius, width float64) *Pen {
	p.Circle(centre, radius+width/2)
	p.curve(centre, radius-width/2, 0, -fullTurn)
	return p.close()
}

// Arc adds part of a ring, with round ends, clockwise from an angle.
func (p *Pen) Arc(centre Point, radius, width, from, sweep float64) *Pen {
	to := from + sweep
	p.curve(centre, radius+width/2, from, sweep)
	p.curve(centre.plus(polar(radius, to)), width/2, to, halfTurn)
	p.curve(centre, radius-width/2, to, -sweep)
	p.curve(centre.plus(polar(radius, from)), width/2, from+halfTurn, halfTurn)
	return p.close()
}

// Stroke adds a line through the points, with round ends and joints.
func (p *Pen) Stroke(width float64, points ...Point) *Pen {
	for i := 1; i < len(points); i++ {
		p.Cone(points[i-1], width/2, points[i], width/2)
	}
	return p
}

// Cone adds two discs and the band that joins them.
func (p *Pen) Cone(a Point, radiusA float64, b Point, radiusB float64) *Pen {
	angle, length := math.Atan2(b.Y-a.Y, b.X-a.X), math.Hypot(b.X-a.X, b.Y-a.Y)
	// The band's sides touch both discs at this angle from its axis.
	touch := math.Acos(min(max((radiusA-radiusB)/max(length, 1e-9), -1), 1))
	p.curve(b, radiusB, angle-touch, 2*touch)
	p.curve(a, radiusA, angle+touch, fullTurn-2*touch)
	return p.close()
}

// Polygon adds a shape whose corners are given clockwise.
func (p *Pen) Polygon(corners ...Point) *Pen {
	for _, corner := range corners {
		p.add(corner)
	}
	return p.close()
}

// Box adds a rectangle with round corners.
func (p *Pen) Box(centre Point, width, height, radius float64) *Pen {
	half := Point{width / 2, height / 2}
	return p.roundedRect(centre.plus(half.times(-1)), centre.plus(half), [4]float64{radius, radius, radius, radius})
}

// roundedRect adds a rectangle whose corners, clockwise from the top left, each
// have their own radius.
func (p *Pen) roundedRect(low, high Point, radii [4]float64) *Pen {
	p.curve(Point{low.X + radii[0], low.Y + radii[0]}, radii[0], halfTurn, quarterTurn)
	p.curve(Point{high.X - radii[1], low.Y + radii[1]}, radii[1], -quarterTurn, quarterTurn)
	p.curve(Point{high.X - radii[2], high.Y - radii[2]}, radii[2], 0, quarterTurn)
	p.curve(Point{low.X + radii[3], high.Y - radii[3]}, radii[3], quarterTurn, quarterTurn)
	return p.close()
}

// Star adds a five-pointed star that stands upright.
func (p *Pen) Star(centre Point, radius float64) *Pen {
	for i := range 10 {
		reach := radius
		if i%2 == 1 {
			reach *= 0.46
		}
		p.add(centre.plus(polar(reach, -quarterTurn+float64(i)*fullTurn/10)))
	}
	return p.close()
}
