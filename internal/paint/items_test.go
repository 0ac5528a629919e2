package paint

import (
	"bytes"
	"image"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/enginetest"
)

// checkDistinct draws pictures at 12 points on a phone, and compares them in grey.
func checkDistinct(t *testing.T, theme *Theme, drawings map[string]func(*Pen)) {
	t.Helper()
	pictures := map[string]*image.RGBA{"bare floor": Sketch(24, 24, func(*Pen) {})}
	for name, drawing := range drawings {
		pictures[name] = Sketch(24, 24, drawing)
	}
	for a := range pictures {
		for b := range pictures {
			if share := differing(pictures[a], pictures[b], theme.Floor[0]); a < b && share < 0.05 {
				t.Errorf("%s: %s and %s differ in only %.0f%% of their pixels", theme.ID, a, b, 100*share)
			}
		}
	}
}

func TestEveryItemAndTwistIconDiffersFromTheRestInGrey(t *testing.T) {
	for _, theme := range Themes() {
		style := NewStyle(theme, theme.Skin)
		items, icons := map[string]func(*Pen){}, map[string]func(*Pen){}
		states := map[string]itemState{
			"lit mine": {kind: engine.MineItem, fuse: 2}, "cracked stone": {kind: engine.StoneItem, cracked: true},
			"paired apple": {kind: engine.AppleItem, paired: true, number: 1}, "barred apple": {kind: engine.AppleItem, bars: 1},
		}
		for kind := engine.AppleItem; kind <= engine.GoldenStarItem; kind++ {
			states[kind.String()] = itemState{kind: kind, left: 200, direction: engine.Right}
		}
		states["later-apple"] = itemState{kind: engine.LaterAppleItem, number: 2}
		for name, state := range states {
			items[name] = func(p *Pen) { p.item(state, &style) }
		}
		for twist := engine.Bricks; twist <= engine.Zen; twist++ {
			icons[twist.String()] = func(p *Pen) { p.TwistIcon(twist, style) }
		}
		checkDistinct(t, theme, items)
		checkDistinct(t, theme, icons)
	}
}

func TestTheDarkHidesWhatIsNotLit(t *testing.T) {
	draw := func(walls ...engine.Cell) (board, minimap []byte) {
		setup := enginetest.Open(20, 20, 1)
		setup.Rules.Twists, setup.Map.Walls = engine.TwistsOf(engine.Dark), walls
		game := enginetest.New(t, setup)
		b := NewBoard(geometryOf(game, 8), DefaultStyle())
		b.Set(Scene{Transition: Transition{Game: game}})
		b.Draw(1)
		return b.Picture().Pix, b.Overview(60, 60, 0).Pix
	}
	// Both walls are at the end of the board, so that the apple falls on the same cell.
	board, minimap := draw(engine.Cell{X: 19, Y: 19})
	if otherBoard, otherMinimap := draw(engine.Cell{X: 18, Y: 19}); !bytes.Equal(board, otherBoard) || !bytes.Equal(minimap, otherMinimap) {
		t.Error("a wall far from the head shows")
	}
	if lit, _ := draw(engine.Cell{X: 12, Y: 10}); bytes.Equal(board, lit) {
		t.Error("a wall beside the head does not show")
	}
}
