package kit

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
)

// Sizes before zoom.
const (
	tilePicture = 38
	tileInset   = 7
	tileTick    = 18
)

var (
	tileFont     = Font{Size: 13, Bold: true, Align: fyne.TextAlignCenter}
	tileNoteFont = Font{Size: 12, Tone: Muted, Align: fyne.TextAlignCenter}
)

// Tile is a button with a picture above its label.
type Tile struct {
	control
	action        func()
	picture       fyne.CanvasObject
	pictureHeight float32
	note          msg.Text
}

// NewTile returns a tile. The picture's box is never taller than it is wide,
// so a [NewDrawing] of one unit always fits.
func NewTile(label msg.Text, picture fyne.CanvasObject, action func()) *Tile {
	t := &Tile{action: action, picture: picture, pictureHeight: tilePicture}
	t.extend(t, label)
	return t
}

// WithPictureHeight sets the most height that the picture takes, before zoom.
func (t *Tile) WithPictureHeight(height float32) *Tile {
	t.pictureHeight = height
	return t
}

// WithNote adds a second line under the label.
func (t *Tile) WithNote(note msg.Text) *Tile {
	t.note = note
	return t
}

// WithID names a tile whose label does not, such as one with a player's text.
func (t *Tile) WithID(id ControlID) *Tile {
	t.id = id
	return t
}

// WithSelected marks the tile as the present choice among its neighbours.
func (t *Tile) WithSelected(selected bool) *Tile {
	t.selected = selected
	return t
}

// Selected reports whether the tile is the present choice.
func (t *Tile) Selected() bool { return t.selected }

// HeightFor returns the tile's height at a width.
func (t *Tile) HeightFor(width float32) float32 {
	height := t.pictureHeightFor(width) + tileFont.Height() + 2*Dp(tileInset)
	if !t.note.IsEmpty() {
		height += tileNoteFont.Height()
	}
	return height
}

func (t *Tile) pictureHeightFor(width float32) float32 {
	return max(0, min(Dp(t.pictureHeight), width-2*Dp(tileInset)))
}

// Tapped implements [fyne.Tappable].
func (t *Tile) Tapped(event *fyne.PointEvent) {
	NoteTap(event)
	IgnoreSecondTap()
	activate(t)
}

// Controls implements [ControlLister].
func (t *Tile) Controls() []ControlInfo {
	if t.selected {
		return t.describe(msg.CommonOn())
	}
	return t.describe(t.note)
}

func (t *Tile) choose() { t.action() }

func (*Tile) adjust(int) bool { return false }

// CreateRenderer implements [fyne.Widget].
func (t *Tile) CreateRenderer() fyne.WidgetRenderer {
	label, note, tick := new(Line), new(Line), NewDrawing(drawTick)
	return &Renderer{Widget: t, Parts: []fyne.CanvasObject{&t.ring, &t.slab, t.picture, label, note, tick}, Arrange: func(size fyne.Size) {
		box := BoxOf(size)
		t.arrangeSlab(box)
		ShowIf(t.selected, tick)
		Box{X: box.W - Dp(tileTick+4), Y: Dp(4), W: Dp(tileTick), H: Dp(tileTick)}.Place(tick)

		box.CutTop(Dp(tileInset))
		box.CutTop(t.pictureHeightFor(size.Width)).Inset(Dp(tileInset), 0).Place(t.picture)
		box.CutTop(Dp(2))
		box = box.Inset(Dp(3), 0)
		tileFont.Write(label, t.label.String(), box.CutTop(tileFont.Height()))
		ShowIf(!t.note.IsEmpty(), note)
		tileNoteFont.Write(note, t.note.String(), box.CutTop(tileNoteFont.Height()))
	}}
}

// drawTick tells the selected tile by a shape as well as a color.
func drawTick(pen *paint.Pen) {
	pen.Circle(paint.Point{}, 0.5).Fill(Colors().Accent)
	pen.Stroke(0.14, paint.Point{X: -0.22, Y: 0.02}, paint.Point{X: -0.06, Y: 0.18}, paint.Point{X: 0.23, Y: -0.16}).Fill(Colors().OnAccent)
}
