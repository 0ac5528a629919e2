package mapfile

import (
	"cmp"
	"iter"
	"slices"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/msg"
)

// mark is a character of a grid, with its places on the board and in the file.
type mark struct {
	symbol rune
	cell   engine.Cell
	at     place
}

// marks yields the characters of a grid in reading order.
func marks(rows []line) iter.Seq[mark] {
	return func(yield func(mark) bool) {
		for y, row := range rows {
			at := row.at(0)
			for x, symbol := range []rune(row.text) {
				if !yield(mark{symbol, engine.Cell{X: x, Y: y}, place{at.line, at.column + x}}) {
					return
				}
			}
		}
	}
}

// checkLimits refuses a grid that is too large. border is how many of its
// rows, and of its columns, are not part of the board.
func checkLimits(rows []line, border int) error {
	most := engine.MaxSide + border
	for y, row := range rows {
		switch {
		case y == most:
			return row.at(0).refuseAs(ErrTooLarge, msg.MapfileTooHigh(engine.MaxSide))
		case row.width() > most:
			return row.at(most).refuseAs(ErrTooLarge, msg.MapfileTooWide(engine.MaxSide))
		}
	}
	return nil
}

func checkGaps(rows []line) error {
	if gap := slices.IndexFunc(rows, line.blank); gap >= 0 {
		return rows[gap].at(0).refuse(msg.MapfileBlankRow())
	}
	return nil
}

// measure returns the size of a grid whose rows must all be of one width.
func measure(rows []line) (engine.Size, error) {
	size := engine.Size{Width: commonWidth(rows), Height: len(rows)}
	if err := checkGaps(rows); err != nil {
		return size, err
	}
	for _, row := range rows {
		if row.width() != size.Width {
			return size, raggedError(row, size.Width)
		}
	}
	return size, checkSize(size, rows[0])
}

// commonWidth returns the width of most rows, so that an error names the odd
// row even if that is the first.
func commonWidth(rows []line) int {
	counts := map[int]int{}
	common := rows[0].width()
	for _, row := range rows {
		if counts[row.width()]++; counts[row.width()] > counts[common] {
			common = row.width()
		}
	}
	return common
}

func raggedError(row line, width int) error {
	return row.at(min(row.width(), width)).refuse(msg.MapfileRaggedRow(msg.Number(width), msg.Number(row.width())))
}

func checkSize(size engine.Size, first line) error {
	if err := size.Validate(); err != nil {
		return first.at(0).refuseAs(err, msg.MapfileBadSize(msg.Number(engine.MinSide), msg.Number(engine.MaxSide), shown(size)))
	}
	return nil
}

// portalBetween puts the ends in reading order, which is all that a file keeps.
func portalBetween(a, b engine.Cell) engine.Portal {
	if cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) > 0 {
		a, b = b, a
	}
	return engine.Portal{A: a, B: b}
}
