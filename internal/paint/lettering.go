package paint

import (
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

const (
	glyphEm        = 256  // outlines are loaded at this size, then scaled
	capitalPerEm   = 0.72 // the height of a capital in this font
	stepsPerSpline = 6
)

var boldFont = sync.OnceValue(func() *sfnt.Font {
	parsed, err := sfnt.Parse(gobold.TTF)
	if err != nil {
		panic("paint: the built-in font is damaged: " + err.Error())
	}
	return parsed
})

// Letters adds a short Latin label, centred, with capitals of the given
// height. Characters that the font lacks are left out.
func (p *Pen) Letters(text string, centre Point, height float64) *Pen {
	face := boldFont()
	var (
		buffer = &p.glyphs
		glyphs []sfnt.GlyphIndex
		lefts  = []float64{0}
	)
	for _, r := range text {
		glyph, err := face.GlyphIndex(buffer, r)
		if err != nil || glyph == 0 {
			continue
		}
		if advance, err := face.GlyphAdvance(buffer, glyph, fixed.I(glyphEm), font.HintingNone); err == nil {
			glyphs = append(glyphs, glyph)
			lefts = append(lefts, lefts[len(lefts)-1]+float64(advance)/64)
		}
	}
	zoom := height / capitalPerEm / glyphEm
	for i, glyph := range glyphs {
		if outline, err := face.LoadGlyph(buffer, glyph, fixed.I(glyphEm), nil); err == nil {
			left := (lefts[i] - lefts[len(glyphs)]/2) * zoom
			p.Placed(centre.plus(Point{left, height / 2}), 0, zoom, func() { p.glyph(outline) })
		}
	}
	return p
}

// glyph adds a TrueType outline, which has lines and quadratic splines only.
func (p *Pen) glyph(outline sfnt.Segments) {
	point := func(f fixed.Point26_6) Point { return Point{float64(f.X) / 64, float64(f.Y) / 64} }
	var at Point
	for i, segment := range outline {
		to := point(segment.Args[0])
		if segment.Op == sfnt.SegmentOpMoveTo && i > 0 {
			p.close()
		}
		if segment.Op == sfnt.SegmentOpQuadTo {
			control := to
			to = point(segment.Args[1])
			for step := 1; step < stepsPerSpline; step++ {
				t := float64(step) / stepsPerSpline
				p.add(at.times((1 - t) * (1 - t)).plus(control.times(2 * t * (1 - t))).plus(to.times(t * t)))
			}
		}
		p.add(to)
		at = to
	}
	if len(outline) > 0 {
		p.close()
	}
}
