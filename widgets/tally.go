package widgets

import (
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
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
	// Team counts from 1, and is 0 without teams. Mates must be neighbours.
	Team int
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
	case standings.H >= kit.Dp(66): // two rows of snakes need all the width
		clock = standings.CutTop(kit.Dp(20))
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
	var names, points [engine.MaxSnakes]kit.Line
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
				kit.Font{Size: min(15, float32(int(score.H/kit.Dp(1)))), Bold: true, Tone: kit.Gold}.Write(&points[n], strconv.Itoa(t.standings[n].Points), score)
			}
			kit.ShowIf(name.H > 0, &names[n])
			if name.H > 0 {
				font := kit.Font{Size: 11, Bold: true}
				if name.H < kit.Dp(13) {
					font.Size = 10
				}
				if t.standings[n].Out {
					font.Tone = kit.Muted
				}
				font.Write(&names[n], t.standings[n].Name, name)
			}
		}
	}
	return r
}
