package mapfile

import (
	"slices"
	"strings"
	"unicode"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/msg"
)

// Each list has today's symbols, and then those of older files.
const (
	nibblesFloor = ".+" + "a"
	nibblesWalls = "━┃┏┓┗┛┣┫┳┻╋╸╹╺╻" + "bcdefghijkl"
)

var nibblesStarts = map[rune]engine.Direction{
	'▲': engine.Up, '◀': engine.Left, '▼': engine.Down, '▶': engine.Right,
	'm': engine.Up, 'n': engine.Left, 'o': engine.Down, 'p': engine.Right,
}

var nibblesSize = engine.Size{Width: 92, Height: 66}

func (l line) isNibblesRow() bool {
	return l.width() == nibblesSize.Width && strings.Trim(l.text, nibblesFloor+nibblesWalls) == ""
}

// Phones and chat programs put a selector after ◀ and ▶, which have emoji forms.
var variationSelectors = strings.NewReplacer("\uFE0E", "", "\uFE0F", "")

func (r *reader) readNibbles(rows []line) (err error) {
	for y := range rows {
		rows[y].text = variationSelectors.Replace(rows[y].text)
	}
	if err := checkLimits(rows, 0); err != nil {
		return err
	}
	var warps [lastWarp - firstWarp + 1]warp
	for m := range marks(rows) {
		switch heading, isStart := nibblesStarts[m.symbol]; {
		case strings.ContainsRune(nibblesFloor, m.symbol):
		case strings.ContainsRune(nibblesWalls, m.symbol):
			r.m.Walls = append(r.m.Walls, m.cell)
		case isStart:
			err = r.addStart(m, heading)
		case m.symbol <= unicode.MaxASCII && unicode.ToUpper(m.symbol) >= firstWarp && unicode.ToUpper(m.symbol) <= lastWarp:
			err = warps[unicode.ToUpper(m.symbol)-firstWarp].add(m)
		default:
			err = m.at.refuse(msg.MapfileNibblesUnknownCell(quoted(m.symbol)))
		}
		if err != nil {
			return err
		}
	}
	if r.m.Size, err = measure(rows); err != nil {
		return err
	}
	r.warnOfShape()
	r.convertWarps(warps[:])
	return nil
}

func (r *reader) warnOfShape() {
	size := r.m.Size
	if size != nibblesSize {
		r.warn(msg.MapfileNibblesSize(shown(size), shown(nibblesSize)))
	}
	edge := slices.DeleteFunc(slices.Clone(r.m.Walls), func(c engine.Cell) bool {
		return c.X > 0 && c.Y > 0 && c.X < size.Width-1 && c.Y < size.Height-1
	})
	if len(edge) < 2*(size.Width+size.Height)-4 {
		r.warn(msg.MapfileNibblesGaps())
	}
}
