package paint

import (
	"image"
	"testing"

	"github.com/snake/snake/engine"
)

func TestADraftRepaintsOnlyTheCellsThatChange(t *testing.T) {
	geometry := Geometry{Size: engine.Size{Width: 100, Height: 100}, Cell: 5, Margin: 5}
	m := DraftMap{geometry.Size, make([]DraftCell, geometry.Size.Area())}
	draft := NewDraft(geometry, DefaultStyle())
	draft.Draw(m, engine.Cell{})
	if changed := draft.Draw(m, engine.Cell{}); len(changed) > 0 {
		t.Errorf("the same map repaints %v", changed)
	}
	wall := engine.Cell{X: 7, Y: 9}
	m.Cells[m.Size.Index(wall)].Ground = engine.WallGround
	if changed := draft.Draw(m, engine.Cell{}); len(changed) != 1 || changed[0] != geometry.CellBounds(wall) {
		t.Errorf("one wall repaints %v", changed)
	}
}

func TestADraftsMarksDifferInShape(t *testing.T) {
	cells := []DraftCell{
		{},
		{Flaw: Sealed},
		{Flaw: WrapOnly},
		{Heading: engine.Up},
		{Heading: engine.Up, Flaw: Unsafe},
		{Ground: engine.PortalGround},
		{Ground: engine.PortalGround, Number: 1},
		{Ground: engine.PortalGround, Flaw: Unpaired},
	}
	const side = 24
	for _, theme := range Themes() {
		draft, seen := NewDraft(Geometry{Cell: side}, NewStyle(theme, theme.Skin)), map[[side * side]bool]DraftCell{}
		for _, cell := range cells {
			// A shape is the pixels that are much lighter or darker than the corner.
			var shape [side * side]bool
			pixels := draft.pixelsOf(draftState{DraftCell: cell})
			for i := range shape {
				contrast := lightnessAt(pixels, i%side, i/side) - lightnessAt(pixels, 0, 0)
				shape[i] = max(contrast, -contrast) > 40
			}
			if other, alike := seen[shape]; alike {
				t.Errorf("in %s, %+v has the shape of %+v", theme.ID, cell, other)
			}
			seen[shape] = cell
		}
	}
}

func TestAMiniatureKeepsASingleWallOfTheLargestBoard(t *testing.T) {
	theme := DefaultStyle().Theme
	m := engine.OpenMap(engine.Size{Width: 100, Height: 100})
	m.Walls = []engine.Cell{{X: 25, Y: 75}}
	if got := Miniature(m, 46, 46, theme).RGBAAt(12, 34); got.R != theme.Wall.R || got.B != theme.Wall.B {
		t.Errorf("the wall's pixel is %v, want %v", got, theme.Wall)
	}
}

func lightnessAt(picture *image.RGBA, x, y int) int {
	c := picture.RGBAAt(x, y)
	return (299*int(c.R) + 587*int(c.G) + 114*int(c.B)) / 1000
}
