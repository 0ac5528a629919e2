package editor

import (
	"slices"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/mapedit"
	"github.com/snake/snake/internal/paint"
)

var (
	grounds = [mapedit.Burrow + 1]engine.Ground{
		mapedit.Wall: engine.WallGround, mapedit.ComingWall: engine.ComingGround,
		mapedit.Portal: engine.PortalGround, mapedit.PendingPortal: engine.PortalGround,
	}
	items = [...]engine.ItemKind{
		mapedit.Apple: engine.AppleItem, mapedit.Star: engine.GoldenStarItem, mapedit.Burrow: engine.OpenBurrowItem,
	}
	flaws = [...]paint.Flaw{
		mapedit.UnsafeStart: paint.Unsafe, mapedit.UnpairedPortal: paint.Unpaired, mapedit.UnplayableLevel: paint.Misplaced,
		mapedit.SealedFloor: paint.Sealed, mapedit.WrapOnlyFloor: paint.WrapOnly,
	}
)

// draftMapOf lays a draft out for the painter, reusing the cells of an earlier result.
func draftMapOf(draft *mapedit.Draft, cells []paint.DraftCell) paint.DraftMap {
	size := draft.Size()
	m := paint.DraftMap{Size: size, Cells: slices.Grow(cells[:0], size.Area())}
	var heads, ends []engine.Cell
	for y := range size.Height {
		for x := range size.Width {
			cell := engine.Cell{X: x, Y: y}
			content := draft.At(cell)
			if content.Kind == mapedit.Apple {
				content.Number = appleNumber(content.Number, draft.Settings().Rules.Twists)
			}
			m.Cells = append(m.Cells, paint.DraftCell{
				Ground: grounds[content.Kind], Item: items[content.Kind], Number: uint8(content.Number), Heading: content.Heading,
			})
			switch content.Kind {
			case mapedit.Start:
				heads = append(heads, cell)
			case mapedit.Portal:
				ends = append(ends, cell)
			}
		}
	}
	for _, head := range heads {
		layBody(m, head, ends)
	}
	for _, problem := range draft.Problems() {
		for _, cell := range problem.Cells {
			m.Cells[size.Index(cell)].Flaw = flaws[problem.Kind]
		}
	}
	return m
}

// appleNumber is what the n-th apple shows in play, or 0 where their order does not matter.
func appleNumber(n int, twists engine.Twists) int {
	switch {
	case twists.Has(engine.Warp):
		return n/2 + 1
	case twists.Has(engine.Order):
		return n + 1
	default:
		return 0
	}
}

// layBody adds as much of a start's body as there is floor for. ends are the
// cells of all whole portals.
func layBody(m paint.DraftMap, head engine.Cell, ends []engine.Cell) {
	at := func(c engine.Cell) *paint.DraftCell { return &m.Cells[m.Size.Index(c)] }
	body, cell := *at(head), head
	back := body.Heading.Opposite()
	for body.FromHead = 1; body.FromHead < engine.StartLength; body.FromHead++ {
		cell = cell.Moved(back)
		for hops := 0; hops < len(ends) && slices.Contains(ends, cell); hops++ {
			partner := slices.IndexFunc(ends, func(end engine.Cell) bool { return end != cell && at(end).Number == at(cell).Number })
			cell = ends[partner].Moved(back)
		}
		if !m.Size.Contains(cell) || *at(cell) != (paint.DraftCell{}) {
			return
		}
		*at(cell) = body
	}
}
