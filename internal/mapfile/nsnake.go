package mapfile

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/msg"
)

const (
	nsnakeHead = '@'
	// nsnakeBorder counts the two rows, or columns, of the ring round the board.
	nsnakeBorder = 2
)

func (l line) opensNSnakeGrid() bool  { return strings.EqualFold(l.text, "start") }
func (l line) closesNSnakeGrid() bool { return strings.EqualFold(l.text, "end") }

// hasNSnakeGrid does not take notes with a line "start" for a level: in them,
// that line is followed by words and not by a border.
func hasNSnakeGrid(lines []line, extension string) bool {
	start := slices.IndexFunc(lines, line.opensNSnakeGrid)
	if start < 0 {
		return false
	}
	rows := trimBlank(lines[start+1:])
	isWords := len(rows) > 0 && !rows[0].closesNSnakeGrid() && !strings.ContainsRune(rows[0].text, wallSymbol) &&
		strings.ContainsFunc(rows[0].text, unicode.IsLower)
	return !isWords || slices.Contains(Extensions(), extension)
}

func (r *reader) readNSnake(lines []line) error {
	last := lines[len(lines)-1]
	start := slices.IndexFunc(lines, line.opensNSnakeGrid)
	if start < 0 {
		return lines[0].at(0).refuseAs(ErrNotMap, msg.MapfileNsnakeNoStart())
	}
	end := start + slices.IndexFunc(lines[start:], line.closesNSnakeGrid)
	if end < start {
		return last.at(last.width()).refuse(msg.MapfileNsnakeNoEnd(msg.Number(lines[start].number)))
	}
	rows := trimBlank(lines[start+1 : end])
	if len(rows) == 0 {
		return lines[end].at(0).refuse(msg.MapfileNsnakeEmpty())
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
			return l.at(0).refuse(msg.MapfileNsnakeSecondGrid())
		case !isSetting:
			r.warnOfLine(l.at(0), msg.MapfileIgnoredLine)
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
			return row.at(utf8.RuneCountInString(before)).refuse(msg.MapfileNsnakeTab())
		}
	}
	for _, row := range rows {
		switch {
		case row.width() > width:
			return raggedError(row, width)
		case row.width() < width:
			r.warnOfLine(row.at(row.width()), msg.MapfileShortRow)
		}
	}
	r.m.Size = engine.Size{Width: max(width-nsnakeBorder, 0), Height: max(len(rows)-nsnakeBorder, 0)}
	return checkSize(r.m.Size, rows[0])
}

func (r *reader) readNSnakeGrid(rows []line) error {
	size := r.m.Size
	var heads, drawnFloor, outline []mark
	for m := range marks(rows) {
		m.cell = engine.Cell{X: m.cell.X - 1, Y: m.cell.Y - 1}
		switch {
		case m.symbol == nsnakeHead:
			heads = append(heads, m)
		case m.symbol == wallSymbol && size.Contains(m.cell):
			r.m.Walls = append(r.m.Walls, m.cell)
		case m.symbol == wallSymbol || m.symbol == floorSymbol || unicode.IsSpace(m.symbol):
		case size.Contains(m.cell):
			drawnFloor = append(drawnFloor, m)
		default:
			outline = append(outline, m)
		}
	}
	// Old levels draw their walls with + - and |, but only # is one.
	if len(drawnFloor) > 0 {
		r.warn(msg.MapfileNsnakeNotWalls(len(drawnFloor), shown(drawnFloor[0].cell), symbolsOf(drawnFloor)))
	}
	if len(outline) > 0 {
		r.warn(msg.MapfileNsnakeOutline(symbolsOf(outline)))
	}
	switch len(heads) {
	case 0:
		return r.addStart(mark{cell: firstFloor(r.m)}, engine.Right)
	case 1:
		return r.addStart(heads[0], engine.Right)
	default:
		return heads[1].at.refuse(msg.MapfileNsnakeSecondHead(msg.Number(heads[0].at.column), msg.Number(heads[0].at.line)))
	}
}

// symbolsOf lists the first few different symbols among marks.
func symbolsOf(marks []mark) msg.Text {
	const most = 5
	var symbols []msg.Text
	for _, m := range marks {
		symbol := quoted(m.symbol)
		if slices.Contains(symbols, symbol) {
			continue
		}
		if len(symbols) == most {
			return msg.List(append(symbols, letter('…'))...)
		}
		symbols = append(symbols, symbol)
	}
	return msg.List(symbols...)
}

// firstFloor needs m's walls to be in row order.
func firstFloor(m engine.Map) engine.Cell {
	i := 0
	for i < len(m.Walls) && m.Walls[i] == m.Size.Cell(i) {
		i++
	}
	return m.Size.Cell(i)
}
