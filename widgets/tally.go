package widgets

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/paint"
)

// Standing is one snake's line in a [Tally].
type Standing struct {
	Name       string
	SnakeStyle paint.SnakeStyle
	// Wins counts the rounds won, of the Needed that win the match.
	Wins, Needed int
	Out          bool
	// Scored shows Points, in a game that is won on them.
	Scored bool
	Points int
	// Outfit is used if SnakeStyle is not set.
	//
	// Deprecated: Use SnakeStyle.
	Outfit paint.SnakeStyle
}

// Tally shows who is who in a game of several snakes, and how the match stands.
type Tally struct {
	widget.BaseWidget
	standings []Standing
	// timeLeft is shown if timed.
	timed    bool
	timeLeft time.Duration
	clock    clockText
}

// NewTally returns an empty tally.
func NewTally() *Tally {
	t := new(Tally)
	t.ExtendBaseWidget(t)
	return t
}

// Set shows new standings.
func (t *Tally) Set(standings []Standing) {
	if !slices.Equal(standings, t.standings) {
		t.standings = standings
		t.Refresh()
	}
}

// SetClock shows the time that is left of a round.
func (t *Tally) SetClock(left time.Duration) {
	first := !t.timed
	if t.timed, t.timeLeft = true, max(left, 0); first {
		t.Refresh()
	}
	t.placeClock()
}

// HideClock undoes [Tally.SetClock].
func (t *Tally) HideClock() {
	if t.timed {
		t.timed = false
		t.Refresh()
	}
}

// split returns the places of the clock and of the standings.
func (t *Tally) split() (clock, standings kit.Box) {
	standings = kit.BoxOf(t.Size())
	switch {
	case !t.timed:
	case standings.H > standings.W:
		clock = standings.CutTop(kit.Dp(32))
	default:
		clock = standings.CutLeft(kit.Dp(66))
	}
	return clock, standings
}

func (t *Tally) placeClock() {
	const hurry = 10 * time.Second
	for i := range t.clock {
		kit.ShowIf(t.timed, &t.clock[i])
	}
	font := clockFont
	if t.timeLeft < hurry {
		font.Tone = kit.Danger
	}
	if box, _ := t.split(); box.W > 0 {
		t.clock.write(t.timeLeft, font, box)
	}
}

// CreateRenderer implements [fyne.Widget]. The snakes and their wins are one
// picture, since each object costs a draw call in every frame.
func (t *Tally) CreateRenderer() fyne.WidgetRenderer {
	picture := kit.NewDrawing(t.draw)
	var names, points [engine.MaxSnakes]canvas.Text
	r := &kit.Renderer{Widget: t, Parts: []fyne.CanvasObject{picture, &t.clock[0], &t.clock[1], &t.clock[2]}}
	for n := range names {
		r.Parts = append(r.Parts, &names[n], &points[n])
	}
	r.Arrange = func(size fyne.Size) {
		picture.Resize(size)
		t.placeClock()
		for n := range names {
			name, _, score := t.zones(n)
			if kit.ShowIf(score.W > 0, &points[n]); score.W > 0 {
				kit.Font{Size: 15, Bold: true, Tone: kit.Gold}.Write(&points[n], strconv.Itoa(t.standings[n].Points), score)
			}
			kit.ShowIf(name.H > 0, &names[n])
			if name.H > 0 {
				font := kit.Font{Size: 11, Bold: true}
				if t.standings[n].Out {
					font.Tone = kit.Muted
				}
				font.Write(&names[n], t.standings[n].Name, name)
			}
		}
	}
	return r
}

// zones returns the places of a snake's name, picture and points. Where space is
// short the picture has it all.
func (t *Tally) zones(n int) (name, picture, points kit.Box) {
	_, room := t.split()
	size, count := fyne.NewSize(room.W, room.H), len(t.standings)
	if n >= count {
		return name, picture, points
	}
	columns := min(count, 4)
	switch {
	case size.Height > size.Width:
		columns = 1
	case size.Width/float32(count) >= kit.Dp(62):
		columns = count
	}
	rows := (count + columns - 1) / columns
	w, h := min(size.Width/float32(columns), kit.Dp(130)), min(size.Height/float32(rows), kit.Dp(40))
	top := room.Y + (size.Height-h*float32(rows))/2
	picture = kit.Box{X: room.X + w*float32(n%columns), Y: top + h*float32(n/columns), W: w - kit.Dp(6), H: h}
	if h >= kit.Dp(30) {
		name = picture.CutTop(h * 0.45)
	}
	if t.standings[n].Scored {
		points = picture.CutRight(min(kit.Dp(40), picture.W*0.45))
	}
	return name, picture, points
}

func (t *Tally) draw(p *paint.Pen) {
	const snakeCells, pipPitch = 3, 0.62
	colors, size := kit.Colors(), t.Size()
	for n, standing := range t.standings {
		_, box, _ := t.zones(n)
		cell := min(box.H*0.8, box.W/(snakeCells+0.3+pipPitch*float32(standing.Needed)))
		left := paint.Point{X: float64((box.X - size.Width/2) / size.Height), Y: float64((box.Center().Y - size.Height/2) / size.Height)}
		p.Placed(left, 0, float64(cell/size.Height), func() {
			snake := cmp.Or(standing.SnakeStyle, standing.Outfit)
			if standing.Out {
				snake.Colors = paint.SnakeColors{Head: paint.Mix(snake.Colors.Head, colors.Background, 0.7), Tail: paint.Mix(snake.Colors.Tail, colors.Background, 0.7)}
			}
			p.Placed(paint.Point{X: snakeCells / 2.0}, 0, 1, func() { p.SampleSnake(snake, snakeCells, engine.Right, colors) })
			for win := range standing.Needed {
				at := paint.Point{X: snakeCells + 0.55 + pipPitch*float64(win)}
				if win < standing.Wins {
					p.Circle(at, 0.26).Fill(colors.Gold)
				} else {
					p.Ring(at, 0.2, 0.08).Fill(colors.Muted)
				}
			}
		})
	}
}
