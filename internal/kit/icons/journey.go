package icons

import (
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/paint"
)

// Flag stands for the journey.
func Flag(p *paint.Pen) {
	p.Polygon(at(-0.3, -0.4), at(0.44, -0.16), at(-0.3, 0.1)).Fill(kit.Colors().Star)
	p.Stroke(0.08, at(-0.32, -0.42), at(-0.32, 0.42)).Fill(kit.Colors().Text)
}

// LevelStar is one of a level's three. One that is not earned is only an outline.
func LevelStar(earned bool) kit.Icon {
	return func(p *paint.Pen) {
		colors, middle := kit.Colors(), at(0, 0.04)
		rim, face := paint.Mix(colors.Panel, colors.Text, 0.3), colors.Panel
		if earned {
			rim, face = paint.Mix(colors.Star, colors.Pupil, 0.22), colors.Star
		}
		p.Star(middle, 0.52).Fill(rim)
		p.Star(middle, 0.41).Fill(face)
	}
}
