package mapfile

import (
	"math"
	"slices"
	"unicode"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/mapfile/mapcheck"
	"github.com/snake/snake/internal/msg"
)

const firstWarp, lastWarp = 'Q', 'Z'

// warp holds the marks of one letter in a Nibbles level. A capital is a way
// in, and a small letter only a way out.
type warp struct{ entrances, exits []mark }

func (w *warp) ends() []mark { return slices.Concat(w.entrances, w.exits) }

func (w *warp) add(m mark) error {
	switch {
	case len(w.ends()) == 2:
		return m.at.refuse(msg.MapfileNibblesThirdWarp(letter(unicode.ToUpper(m.symbol))))
	case unicode.IsUpper(m.symbol):
		w.entrances = append(w.entrances, m)
	default:
		w.exits = append(w.exits, m)
	}
	return nil
}

// convertWarps turns each warp into a pair of portals.
func (r *reader) convertWarps(warps []warp) {
	var random []mark
	for _, w := range warps {
		switch ends := w.ends(); {
		case len(w.entrances) == 0:
			for _, exit := range ends {
				r.warn(msg.MapfileNibblesLoneExit(shown(exit.cell), letter(exit.symbol)))
			}
		case len(ends) == 1:
			random = append(random, ends[0])
		default:
			r.m.Portals = append(r.m.Portals, portalBetween(ends[0].cell, ends[1].cell))
			if len(w.exits) > 0 {
				r.warn(msg.MapfileNibblesOneWay(shown(ends[0].cell), letter(ends[0].symbol), shown(ends[1].cell)))
			}
		}
	}
	for _, entrance := range random {
		if exit, ok := r.fixedExit(entrance.cell, random); ok {
			r.m.Portals = append(r.m.Portals, portalBetween(entrance.cell, exit))
			r.warn(msg.MapfileNibblesRandom(shown(entrance.cell), letter(entrance.symbol), shown(exit)))
		} else {
			r.warn(msg.MapfileNibblesRandomFloor(shown(entrance.cell), letter(entrance.symbol)))
		}
	}
	if len(r.m.Portals) > 0 {
		r.warn(msg.MapfileNibblesWarpSize())
	}
}

// fixedExit picks the exit of a random warp: the cell most nearly opposite the
// entrance that a snake can leave safely in every direction.
func (r *reader) fixedExit(entrance engine.Cell, reserved []mark) (exit engine.Cell, ok bool) {
	size := r.m.Size
	used := make([]bool, size.Area())
	for _, c := range r.m.Walls {
		used[size.Index(c)] = true
	}
	for _, p := range r.m.Portals {
		used[size.Index(p.A)], used[size.Index(p.B)] = true, true
	}
	for _, start := range r.m.Starts {
		used[size.Index(start.Head)] = true
	}
	for _, m := range reserved {
		used[size.Index(m.cell)] = true
	}
	opposite := engine.Cell{X: size.Width - 1 - entrance.X, Y: size.Height - 1 - entrance.Y}
	least := math.MaxInt
	for i := range used {
		if c := size.Cell(i); mapcheck.Distance(c, opposite) < least && clearAround(c, size, used) {
			exit, least = c, mapcheck.Distance(c, opposite)
		}
	}
	return exit, least < math.MaxInt
}

func clearAround(centre engine.Cell, size engine.Size, used []bool) bool {
	for _, d := range engine.Directions() {
		c := centre
		for range 1 + engine.RoomAhead(size) {
			if !size.Contains(c) || used[size.Index(c)] {
				return false
			}
			c = c.Moved(d)
		}
	}
	return true
}
