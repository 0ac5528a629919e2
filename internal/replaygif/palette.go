package replaygif

import (
	"image/color"
	"math"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/paint"
)

const (
	paletteSize = 256
	// transparent is the index of a pixel that has not changed. It is 0, so
	// that a cleared image is transparent.
	transparent = 0
)

// palette holds a style's own colors exactly, and the blends that shading and
// smooth edges make of them, so nothing needs dithering.
type palette struct {
	colors     []color.NRGBA
	background color.NRGBA
	known      map[color.RGBA]uint8
	// Pixels come in runs, so the latest answer is usually the next.
	latest      color.RGBA
	latestIndex uint8
}

// candidate is a color that may appear. Its weight says how much a miss would show.
type candidate struct {
	color  color.NRGBA
	weight int
}

const (
	edgeWeight   = 1
	mortarWeight = 64
	flatWeight   = 1 << 10
)

func newPalette(style paint.Style, snakes int) *palette {
	p := &palette{colors: []color.NRGBA{transparent: {}}, background: style.Theme.Background, known: map[color.RGBA]uint8{}}
	wanted := candidates(style, snakes)
	misses := make([]int, len(wanted))
	for i := range misses {
		misses[i] = math.MaxInt
	}
	// Each new color is the one that those so far serve worst.
	for worst := 0; len(p.colors) < paletteSize; {
		chosen := wanted[worst].color
		p.colors = append(p.colors, chosen)
		for i, c := range wanted {
			misses[i] = min(misses[i], c.weight*difference(c.color, chosen))
		}
		for i, miss := range misses {
			if miss > misses[worst] {
				worst = i
			}
		}
	}
	return p
}

func candidates(style paint.Style, snakes int) (all []candidate) {
	const blendSteps = 8
	blend := func(from color.NRGBA, others ...color.NRGBA) {
		all = append(all, candidate{from, flatWeight})
		for _, to := range others {
			for step := 1; step < blendSteps; step++ {
				all = append(all, candidate{paint.Mix(from, to, float64(step)/blendSteps), edgeWeight})
			}
		}
	}
	t := style.Theme
	blend(t.Background, t.Border, t.Text, t.Muted, t.Portal)
	blend(t.Eye, t.Pupil, t.Food)
	blend(t.Wall, t.WallShade, t.Text)
	for step := range 2 * blendSteps { // mortar is thinner than a pixel, and walls have a lot of it
		all = append(all, candidate{paint.Mix(t.Wall, t.WallShade, float64(step)/(2*blendSteps)), mortarWeight})
	}
	blend(t.Food, t.Leaf, t.Star)
	for _, ink := range []color.NRGBA{t.Floor[0], t.Floor[1], t.Border, t.Text, t.Muted, t.Pupil, t.Wall, t.WallShade, t.Food, t.Leaf, t.Star, t.Portal} {
		blend(ink, t.Floor[0], t.Floor[1])
	}
	for _, ink := range []color.NRGBA{t.Wood, t.Stone, t.Steel, t.Poison, t.Arrow, t.Night, t.Danger, t.Sparkle, t.SnakeColors[1].Head, t.SnakeColors[3].Head} { // twists and confetti
		blend(ink, t.Floor[0])
	}
	for _, snake := range style.Snakes[:snakes] {
		blend(snake.Colors.Head, t.Eye, t.Pupil)
		for step := range blendSteps + 1 {
			shade := paint.Mix(snake.Colors.Head, snake.Colors.Tail, float64(step)/blendSteps)
			for share := range blendSteps {
				all = append(all, candidate{paint.Mix(shade, t.Floor[0], float64(share)/blendSteps), edgeWeight})
			}
		}
	}
	return append(all, sampled(style, snakes)...)
}

// sampled returns the colors in a small drawing of the snakes, the food and a
// wall, which has their shading and their shadows.
func sampled(style paint.Style, snakes int) (all []candidate) {
	const side, length, mostWeight = 20, 16, 64
	places := map[color.RGBA]int{}
	sample := func(width int, draw func(*paint.Pen)) {
		for _, floor := range style.Theme.Floor {
			picture := paint.Sketch(width*side, side, func(p *paint.Pen) {
				p.Box(paint.Point{}, p.Width(), 1, 0).Fill(floor)
				draw(p)
			})
			for i := range width * side * side {
				c := picture.RGBAAt(i%(width*side), i/(width*side))
				if _, seen := places[c]; !seen {
					places[c], all = len(all), append(all, candidate{color: color.NRGBA(c)})
				}
				all[places[c]].weight = min(all[places[c]].weight+1, mostWeight)
			}
		}
	}
	sample(1, func(p *paint.Pen) { p.Brick(style.Theme) })
	sample(4, func(p *paint.Pen) { p.Banner(style) })
	for _, snake := range style.Snakes[:snakes] {
		sample(length, func(p *paint.Pen) { p.SampleSnake(snake, length, engine.Right, style.Theme) })
	}
	return all
}

// difference weighs the channels roughly as the eye does.
func difference(a, b color.NRGBA) int {
	red, green, blue := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return 3*red*red + 4*green*green + 2*blue*blue
}

// index returns the color nearest to c as it looks over the background.
func (p *palette) index(c color.RGBA) uint8 {
	if c == p.latest && p.latestIndex != transparent {
		return p.latestIndex
	}
	index, ok := p.known[c]
	if !ok {
		index = p.nearest(c)
		p.known[c] = index
	}
	p.latest, p.latestIndex = c, index
	return index
}

func (p *palette) nearest(c color.RGBA) (index uint8) {
	over := func(top, under uint8) uint8 { return uint8(min(int(top)+int(under)*int(0xFF-c.A)/0xFF, 0xFF)) }
	seen := color.NRGBA{R: over(c.R, p.background.R), G: over(c.G, p.background.G), B: over(c.B, p.background.B)}
	least := math.MaxInt
	for i := transparent + 1; i < len(p.colors); i++ {
		if d := difference(seen, p.colors[i]); d < least {
			index, least = uint8(i), d
		}
	}
	return index
}
