package twists

import (
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/widgets"
)

const (
	stepTime = 190 * time.Millisecond
	// idleTime is how long a demonstration plays after the player's last input.
	idleTime = 10 * time.Second
	// A caption takes two lines, or three if it is narrower than this, before zoom.
	wideCaption = 290
)

// demo plays a twist's clip over and over, above its sentence.
type demo struct {
	content           *fyne.Container
	board             *widgets.Board
	sentence, refusal *kit.Text
	style             paint.Style

	clips map[engine.Twist]*clip
	clip  *clip
	// step is the one on show, which began at shownAt.
	step           int
	shownAt, until time.Time
	seen           bool
	frames         kit.FrameTicker
}

func newDemo(style paint.Style) *demo {
	d := &demo{
		board: widgets.NewBoard(style), style: style, clips: map[engine.Twist]*clip{},
		sentence: kit.NewParagraph(kit.Caption.In(kit.Plain), msg.Text{}), refusal: kit.NewParagraph(kit.Caption.In(kit.Danger), msg.Text{}),
	}
	d.content = kit.Arranged(d.arrange, d.board, d.sentence, d.refusal)
	d.frames.Tick = d.tick
	return d
}

func (d *demo) arrange(box kit.Box) {
	// The caption's room is fixed, so that the board keeps its size from twist to twist.
	captionHeight := 2*kit.Caption.Height() + kit.Dp(4)
	if box.W < kit.Dp(wideCaption) {
		captionHeight += kit.Caption.Height()
	}
	boardHeight := min(box.H-captionHeight, box.W*float32(clipSize.Height)/float32(clipSize.Width)+kit.Dp(6))
	box = box.Centered(box.W, boardHeight+captionHeight)
	box.CutTop(boardHeight).Place(d.board)
	d.board.SetArea(kit.BoxOf(d.board.Size()))
	box.Place(d.sentence)
	box.Place(d.refusal)
}

// show changes the twist, or only keeps it playing. A refusal takes the place of its sentence.
func (d *demo) show(twist engine.Twist, refusal msg.Text) {
	d.sentence.Set(describe.TwistSentence(twist))
	d.refusal.Set(refusal)
	kit.ShowIf(refusal.IsEmpty(), d.sentence)
	if d.clips[twist] == nil {
		d.clips[twist] = newClip(twist)
	}
	if d.clip != d.clips[twist] {
		d.clip = d.clips[twist]
		d.cutTo(0)
	}
	d.play()
}

func (d *demo) setSeen(seen bool) {
	d.seen = seen
	d.play()
}

// play starts ten seconds of movement, if there may be any.
func (d *demo) play() {
	switch {
	case d.clip == nil:
	case !d.seen || d.style.ReduceMotion:
		d.frames.Stop()
		d.cutTo(d.clip.still)
	default:
		d.until = time.Now().Add(idleTime)
		d.frames.Start()
	}
}

// cutTo shows a step at once, with no glide.
func (d *demo) cutTo(step int) {
	d.step, d.shownAt = step, time.Now()
	d.board.Stop()
	d.board.ShowScene(paint.Scene{Transition: paint.Transition{Game: d.clip.steps[step].game}}, d.shownAt, 0)
}

func (d *demo) tick(now time.Time) bool {
	switch {
	case now.Sub(d.shownAt) < stepTime:
	case now.After(d.until):
		d.cutTo(d.clip.still)
		return false
	case d.step == len(d.clip.steps)-1:
		d.cutTo(0)
	default:
		before, next := d.clip.steps[d.step], d.clip.steps[d.step+1]
		d.step, d.shownAt = d.step+1, now
		d.board.ShowScene(paint.Scene{Transition: paint.Transition{Before: before.game, Game: next.game}}, now, stepTime)
		d.board.ShowEvents(next.events)
	}
	return true
}
