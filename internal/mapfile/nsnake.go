package mapfile

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/snake/snake/engine"
)

const (
	nsnakeHead = '@'
	// nsnakeBorder counts the two rows, or columns, of the ring round the board.
	nsnakeBorder = 2
)

func (l line) opensNSnakeGrid() bool  { return strings.EqualFold(l.text, "start") }
func (l line) closesNSnakeGrid() bool { return strings.EqualFold(l.text, "end") }

func (r *reader) readNSnake(lines []line) error {
	last := lines[len(lines)-1]
	start := slices.IndexFunc(lines, line.opensNSnakeGrid)
	if start < 0 {
		return lines[0].at(0).errorf(`%w: no line "start" opens a grid`, ErrNotMap)
	}
	end := start + slices.IndexFunc(lines[start:], line.closesNSnakeGrid)
	if end < start {
		return last.at(last.width()).errorf(`no line "end" closes the grid that opens on line %d`, lines[start].number)
	}
	rows := trimBlank(lines[start+1 : end])
	if len(rows) == 0 {
		return lines[end].at(0).errorf("the grid is empty")
	}
	if err := r.readNSnakeSettings(slices.Concat(lines[:start], lines[end+1:])); err != nil {
		return err
	}
	if err := r.measureNSnake(rows); err != nil {
		return err
	}
	return r.readNSnakeGrid(rows)
}

func (r *reader) readNSnakeSettings(lines []line) error {
	known := settings{}
	for _, l := range lines {
		switch s, isSetting := l.setting(); {
		case l.blank() || l.text[0] == '#' || l.text[0] == ';':
		case l.opensNSnakeGrid():
			return l.at(0).errorf("a second grid opens here, but a file holds one level")
		case !isSetting:
			r.remark(l.at(0), "this line is ignored, as it is neither a comment nor key = value")
		case s.key == nameKey:
			if err := known.add(s); err != nil {
				return err
			}
		}
	}
	r.m.Name = known[nameKey].value
	return nil
}

// restoreIndents gives the rows back their leading spaces, which are floor,
// apart from an indent that the whole grid shares.
func restoreIndents(rows []line) {
	shared := rows[0].indent
	for _, row := range rows {
		if !row.blank() && len(row.indent) < len(shared) {
			shared = row.indent
		}
	}
	for y, row := range rows {
		if !row.blank() {
			rows[y] = line{row.number, shared, strings.TrimPrefix(row.indent, shared) + row.text}
		}
	}
}

// measureNSnake allows short rows, since a gap in the right border is a
// trailing space that an editor may have trimmed.
func (r *reader) measureNSnake(rows []line) error {
	restoreIndents(rows)
	if err := cmp.Or(checkGaps(rows), checkLimits(rows, nsnakeBorder)); err != nil {
		return err
	}
	width := max(rows[0].width(), rows[len(rows)-1].width(), commonWidth(rows))
	for _, row := range rows {
		if before, _, found := strings.Cut(row.text, "\t"); found {
			return row.at(utf8.RuneCountInString(before)).errorf("a tab could stand for any number of cells: use spaces")
		}
	}
	for _, row := range rows {
		switch {
		case row.width() > width:
			return raggedError(row, width)
		case row.width() < width:
			r.remark(row.at(row.width()), "this row stops short of the border, so the rest of it is floor")
		}
	}
	r.m.Size = engine.Size{Width: max(width-nsnakeBorder, 0), Height: max(len(rows)-nsnakeBorder, 0)}
	return checkSize(r.m.Size, rows[0])
}

func (r *reader) readNSnakeGrid(rows []line) error {
	size := r.m.Size
	var heads []mark
	for m := range marks(rows) {
		m.cell = engine.Cell{X: m.cell.X - 1, Y: m.cell.Y - 1}
		switch {
		case m.symbol == nsnakeHead:
			heads = append(heads, m)
		case m.symbol == wallSymbol && size.Contains(m.cell):
			r.m.Walls = append(r.m.Walls, m.cell)
		}
	}
	switch len(heads) {
	case 0:
		return r.addStart(mark{cell: firstFloor(r.m)}, engine.Right)
	case 1:
		return r.addStart(heads[0], engine.Right)
	default:
		return heads[1].at.errorf("this is a second head: the first is on line %d, column %d", heads[0].at.line, heads[0].at.column)
	}
}

// firstFloor needs m's walls to be in row order.
func firstFloor(m engine.Map) engine.Cell {
	i := 0
	for i < len(m.Walls) && m.Walls[i] == m.Size.Cell(i) {
		i++
	}
	return m.Size.Cell(i)
}
