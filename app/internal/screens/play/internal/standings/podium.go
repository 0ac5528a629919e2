package standings

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/internal/rounds"
)

// podiumHeight is before zoom. A phone on its side has room for less.
func podiumHeight() float32 {
	if windows := fyne.CurrentApp().Driver().AllWindows(); len(windows) > 0 && windows[len(windows)-1].Canvas().Size().Height < kit.Dp(420) {
		return 100
	}
	return 142
}

// Shares of the podium's height, down from the picture's middle.
const (
	podiumFloor = 0.36
	widestStep  = 0.78
)

// step is one place on a podium.
type step struct {
	rounds.Place
	// column counts steps from the middle of the picture.
	column float64
}

func (s step) top() float64 { return podiumFloor - [...]float64{0.34, 0.25, 0.18}[min(s.Rank, 3)-1] }

// podium shows the first three places, the winner's in the middle.
func (m Match) podium(winner int) fyne.CanvasObject {
	places := rounds.Places(m.Game.Rules(), m.Wins, winner)
	columns := []float64{0, -1, 1}
	if len(places) == 2 {
		columns = []float64{0.5, -0.5}
	}
	var steps []step
	for i, place := range places[:min(len(places), len(columns))] {
		steps = append(steps, step{place, columns[i]})
	}
	picture := kit.NewDrawing(func(pen *paint.Pen) { m.drawPodium(pen, steps) })
	parts, names := []fyne.CanvasObject{picture}, make([]kit.Line, len(steps))
	for i := range names {
		parts = append(parts, &names[i])
	}
	return kit.Tall(podiumHeight(), kit.Arranged(func(box kit.Box) {
		box.Place(picture)
		width := box.H * float32(stepWidth(float64(box.W/box.H)))
		row := box.CutBottom(box.H * (0.5 - podiumFloor))
		for i, s := range steps {
			place := row.Centered(width-kit.Dp(4), row.H)
			place.X += width * float32(s.column)
			kit.Font{Size: 12, Bold: true, Align: fyne.TextAlignCenter}.Write(&names[i], m.names(s.Snakes).String(), place)
		}
	}, parts...))
}

func stepWidth(pictureWidth float64) float64 { return min(pictureWidth/3, widestStep) }

func (m Match) names(snakes []int) msg.Text {
	var names []msg.Text
	for _, n := range snakes {
		names = append(names, m.name(n))
	}
	return msg.List(names...)
}

func (m Match) drawPodium(p *paint.Pen, steps []step) {
	colors, width := kit.Colors(), stepWidth(p.Width())
	drawRays(p, paint.Point{X: steps[0].column * width, Y: -0.1})
	m.drawConfetti(p)
	for _, s := range steps {
		x, top := s.column*width, s.top()
		size := 0.25
		if s.Rank == 1 {
			size = 0.29
		}
		for i, n := range s.Snakes {
			at := paint.Point{X: x + (float64(i)-float64(len(s.Snakes)-1)/2)*size*1.15, Y: top}
			p.Placed(at, 0, size, func() { p.Standing(m.Style.Snakes[n], s.Rank == 1, colors) })
		}
		metal := [...]color.NRGBA{colors.Star, paint.Mix(colors.Stone, colors.Eye, 0.5), paint.Mix(colors.Wood, colors.Star, 0.15)}[min(s.Rank, 3)-1]
		height := podiumFloor - top
		p.Box(paint.Point{X: x, Y: top + height/2}, width-0.03, height, 0.035).Fill(paint.Mix(metal, colors.Pupil, 0.22))
		p.Box(paint.Point{X: x, Y: top + height/2 - 0.012}, width-0.03, height-0.024, 0.035).Fill(metal)
		p.Box(paint.Point{X: x, Y: top + 0.018}, width-0.03, 0.036, 0.018).Fill(paint.Mix(metal, colors.Eye, 0.45))
		ink := colors.Pupil
		if colors.Dotted {
			ink = colors.Eye
		}
		p.Letters(msg.Number(s.Rank).String(), paint.Point{X: x, Y: top + height/2 + 0.005}, min(height*0.45, 0.14)).Fill(ink)
	}
}

func drawRays(p *paint.Pen, centre paint.Point) {
	const rays, reach = 12, 0.4
	for _, length := range []float64{reach, reach * 0.8} {
		for i := range rays {
			p.Placed(centre, 2*math.Pi*(float64(i)+0.5)/rays, length, func() {
				p.Polygon(paint.Point{}, paint.Point{X: 1, Y: -0.14}, paint.Point{X: 1, Y: 0.14})
			})
		}
		p.Fill(paint.Faded(kit.Colors().Star, 0.13))
	}
}

// drawConfetti spreads pieces by multiples of two irrational numbers, which never line up.
func (m Match) drawConfetti(p *paint.Pen) {
	const pieces = 34
	for i := range pieces {
		_, x := math.Modf(float64(i) * 0.618)
		_, y := math.Modf(float64(i) * 0.414)
		p.Placed(paint.Point{X: (x - 0.5) * (p.Width() - 0.08), Y: 0.58*y - 0.46}, float64(i), 0.045, func() {
			if i%4 == 0 {
				p.Star(paint.Point{}, 0.8).Fill(kit.Colors().Star)
			} else {
				p.Box(paint.Point{}, 1, 0.5, 0.1).Fill(m.Style.Snakes[i%len(m.Style.Snakes)].Colors.Head)
			}
		})
	}
}
