package rival

import "github.com/snake/snake/engine"

// intercept returns the first place on a drifting apple's way that a head can
// be at in time. A head that only chases the apple stays a step behind it.
func (v *view) intercept(apple engine.Item, head cell) cell {
	at, drift := apple.Cell, apple.Drift
	for steps := 1; v.gridDistance(head, v.cell(at)) > steps || v.cell(at) == head; steps++ {
		if (v.tick+steps)%2 != 0 {
			continue // it moves at the end of every second step
		}
		moved := false
		for _, bounce := range [...]engine.Cell{{X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}} {
			way := engine.Cell{X: drift.X * bounce.X, Y: drift.Y * bounce.Y}
			if to, open := v.offset(at, way); open && int(v.opens[v.cell(to)]) <= steps {
				at, drift, moved = to, way, true
				break
			}
		}
		if !moved || steps > v.size.Width+v.size.Height {
			break
		}
	}
	return v.cell(at)
}

// offset returns the cell that lies so far from another, if there is one.
func (v *view) offset(from, by engine.Cell) (engine.Cell, bool) {
	to := engine.Cell{X: from.X + by.X, Y: from.Y + by.Y}
	if v.wraps {
		to = engine.Cell{X: (to.X + v.size.Width) % v.size.Width, Y: (to.Y + v.size.Height) % v.size.Height}
	}
	return to, v.size.Contains(to)
}
