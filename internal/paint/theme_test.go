package paint

import (
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/snake/snake/engine"
)

// contrast is the ratio that the web's accessibility guidelines use.
func contrast(a, b color.NRGBA) float64 {
	luminance := func(c color.NRGBA) float64 {
		linear := func(v uint8) float64 { return math.Pow((float64(v)/255+0.055)/1.055, 2.4) }
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

func TestEveryThemeIsLegibleWithoutColor(t *testing.T) {
	const text, shape = 4.0, 2.5
	for _, theme := range everyTheme() {
		check := func(what string, least float64, ink color.NRGBA, grounds ...color.NRGBA) {
			for _, ground := range grounds {
				if got := contrast(ink, ground); got < least {
					t.Errorf("%s: %s has a contrast of %.1f, want %.1f", theme.ID, what, got, least)
				}
			}
		}
		for what, ink := range map[string]color.NRGBA{"text": theme.Text, "muted": theme.Muted, "gold": theme.Gold, "danger": theme.Danger} {
			check(what, text, ink, theme.Background, theme.Panel)
		}
		check("focused text", text, theme.OnAccent, theme.Accent)
		for what, ink := range map[string]color.NRGBA{"food": theme.Food, "star": theme.Star, "wall": theme.Wall, "portal": theme.Portal} {
			check(what, shape, ink, theme.Floor[:]...)
		}
		for _, colors := range theme.SnakeColors {
			check("a head", shape, colors.Head, theme.Floor[:]...)
			check("a tail", shape, colors.Tail, theme.Floor[:]...)
		}
	}
}

// differing returns the share of pixels that differ plainly in greyscale.
func differing(a, b *image.RGBA, floor color.NRGBA) float64 {
	grey := func(picture *image.RGBA, i int) int {
		pix := picture.Pix[4*i:]
		under := 255 - int(pix[3])
		return (int(pix[0]) + 2*int(pix[1]) + int(pix[2]) + under*(int(floor.R)+2*int(floor.G)+int(floor.B))/255) / 4
	}
	count, total := 0, len(a.Pix)/4
	for i := range total {
		if d := grey(a, i) - grey(b, i); d > 40 || d < -40 {
			count++
		}
	}
	return float64(count) / float64(total)
}

func TestPlayersDifferFromEachOtherAndFromRivalsByShape(t *testing.T) {
	for _, theme := range Themes() {
		snakes := NewStyle(theme, theme.Skin).WithPeople(4).Snakes
		var pictures []*image.RGBA
		for _, snake := range snakes[:5] {
			snake.Colors = theme.SnakeColors[0]
			pictures = append(pictures, Sketch(100, 20, func(p *Pen) { p.SampleSnake(snake, 5, engine.Right, theme) }))
		}
		for a := range pictures {
			for b := range a {
				if share := differing(pictures[a], pictures[b], theme.Floor[0]); share < 0.08 {
					t.Errorf("%s: snakes %d and %d differ in only %.0f%% of their pixels", theme.ID, b, a, 100*share)
				}
			}
		}
	}
}

func TestEveryFoodDiffersFromTheOthersAndTheStar(t *testing.T) {
	for _, theme := range Themes() {
		pictures := []*image.RGBA{Sketch(24, 24, func(p *Pen) { p.TimedStar(0.7, theme) })}
		for _, food := range Foods() {
			picture := Sketch(24, 24, func(p *Pen) { p.Food(food, theme) })
			for i, other := range pictures {
				if share := differing(picture, other, theme.Floor[0]); share < 0.08 {
					t.Errorf("%s: %s and picture %d differ in only %.0f%% of their pixels", theme.ID, food, i, 100*share)
				}
			}
			pictures = append(pictures, picture)
		}
	}
}

func TestUnknownIDsFallBackOnTheDefaults(t *testing.T) {
	if got := ThemeByID("from a newer version"); got != Themes()[0] {
		t.Errorf("theme = %s", got.ID)
	}
	draw := func(skin Skin) *image.RGBA {
		return Sketch(120, 20, func(p *Pen) { p.Banner(NewStyle(&forest, skin)) })
	}
	if differing(draw(Skin{"x", "y", "z", "w"}), draw(forest.Skin), forest.Floor[0]) != 0 {
		t.Error("an unknown skin is not drawn as the default")
	}
}
