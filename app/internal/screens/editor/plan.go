package editor

import (
	"slices"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/mapedit"
	"github.com/snake/snake/internal/paint"
)

var (
	grounds = [...]engine.Ground{
		mapedit.Wall: engine.WallGround, mapedit.ComingWall: engine.ComingGround,
		mapedit.Portal: engine.PortalGround, mapedit.PendingPortal: engine.PortalGround,
	}
	flaws = [...]paint.Flaw{
		mapedit.UnsafeStart: paint.Unsafe, mapedit.UnpairedPortal: paint.Unpaired,
		mapedit.SealedFloor: paint.Sealed, mapedit.WrapOnlyFloor: paint.WrapOnly,
	}
)

// survey lays a draft out for the painter, reusing the plots of an earlier plan.
func survey(draft *mapedit.Draft, plots []paint.Plot) paint.Plan {
	size := draft.Size()
	plan := paint.Plan{Size: size, Plots: slices.Grow(plots[:0], size.Area())}
	var heads, ends []engine.Cell
	for y := range size.Height {
		for x := range size.Width {
			cell := engine.Cell{X: x, Y: y}
			content := draft.At(cell)
			plan.Plots = append(plan.Plots, paint.Plot{Ground: grounds[content.Kind], Number: uint8(content.Number), Heading: content.Heading})
			switch content.Kind {
			case mapedit.Start:
				heads = append(heads, cell)
			case mapedit.Portal:
				ends = append(ends, cell)
			}
		}
	}
	for _, head := range heads {
		layBody(plan, head, ends)
	}
	for _, problem := range draft.Problems() {
		for _, cell := range problem.Cells {
			plan.Plots[size.Index(cell)].Flaw = flaws[problem.Kind]
		}
	}
	return plan
}

// layBody adds as much of a start's body as there is floor for. ends are the
// cells of all whole portals.
func layBody(plan paint.Plan, head engine.Cell, ends []engine.Cell) {
	plot := func(c engine.Cell) *paint.Plot { return &plan.Plots[plan.Size.Index(c)] }
	body, cell := *plot(head), head
	back := body.Heading.Opposite()
	for body.FromHead = 1; body.FromHead < engine.StartLength; body.FromHead++ {
		cell = cell.Moved(back)
		for hops := 0; hops < len(ends) && slices.Contains(ends, cell); hops++ {
			partner := slices.IndexFunc(ends, func(end engine.Cell) bool { return end != cell && plot(end).Number == plot(cell).Number })
			cell = ends[partner].Moved(back)
		}
		if !plan.Size.Contains(cell) || *plot(cell) != (paint.Plot{}) {
			return
		}
		*plot(cell) = body
	}
}
