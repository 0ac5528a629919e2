package mapfile_test

import (
	"strings"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/mapfile"
)

func TestNSnake(t *testing.T) {
	text := sample(t, "yard.nsnake")
	result := decode(t, text, "yard.nsnake")
	same(t, result.Map, engine.Map{
		Name: "Cour d'été", Size: engine.Size{Width: 10, Height: 5},
		Walls:  []engine.Cell{cell(2, 1), cell(3, 1), cell(7, 1), cell(6, 4), cell(7, 4)},
		Starts: []engine.Start{start(3, 2, engine.Right)},
	})
	same(t, warningsOf(result), []string{
		"Line 11, column 9: this row stops short of the border, so the rest of it is floor.",
		"Only # is a wall in an nSnake level, so the cell drawn with '~' at (6, 3) is floor.",
	})

	headless := decode(t, strings.Replace(text, "@", " ", 1), "")
	same(t, headless.Map.Starts, []engine.Start{start(2, 0, engine.Right)})
	checkWarns(t, headless, "The start at (0, 0)")

	onBorder := decode(t, strings.Replace(text, "#   @", "@    ", 1), "")
	same(t, onBorder.Map.Starts, []engine.Start{start(2, 2, engine.Right)})
}

func warningsOf(result mapfile.Result) (sentences []string) {
	for _, warning := range result.Warnings {
		sentences = append(sentences, warning.String())
	}
	return sentences
}

func TestAnOldNSnakeOutlineIsNotDroppedInSilence(t *testing.T) {
	result := decode(t, "start\n+--------+\n|  @     |\n| +--+   |\n| |  | # |\n| +--+   |\n|........|\n+--------+\nend", "")
	same(t, result.Map.Walls, []engine.Cell{cell(6, 2)})
	same(t, warningsOf(result), []string{
		"Only # is a wall in an nSnake level, so 10 cells drawn with '+', '-', '|' are floor, the first at (1, 1).",
		"The outline drawn with '+', '-', '|' is the level's border, so it is left out: play with solid edges to make it a wall.",
	})
	many := decode(t, "start\n#########\n#  @    #\n#\x1bbcdefg#\n"+strings.Repeat("#       #\n", 3)+"#########\nend", "")
	checkWarns(t, many, `7 cells drawn with '\x1b', 'b', 'c', 'd', 'e', … are floor`)
}

func TestLargestNSnakeLevel(t *testing.T) {
	edge, row := strings.Repeat("#", 102)+"\n", "#"+strings.Repeat(" ", 100)+"#\n"
	m := decode(t, "start\n"+edge+strings.Repeat(row, 100)+edge+"end", "").Map
	same(t, m.Size, engine.Size{Width: 100, Height: 100})
}

func TestNibbles(t *testing.T) {
	result := decode(t, sample(t, "annex.gnl"), "levels/annex.gnl")
	m := result.Map
	same(t, m.Name, "annex")
	same(t, m.Size, engine.Size{Width: 92, Height: 66})
	same(t, len(m.Walls), 2*92+3*64-4)
	same(t, m.Starts, []engine.Start{
		start(15, 5, engine.Right), start(80, 5, engine.Left), start(45, 15, engine.Down),
		start(5, 60, engine.Up), start(40, 60, engine.Up), start(88, 60, engine.Left),
	})
	same(t, m.Portals, []engine.Portal{
		{A: cell(10, 10), B: cell(70, 50)}, {A: cell(60, 12), B: cell(20, 30)}, {A: cell(50, 20), B: cell(41, 45)},
	})
	checkWarns(t, result, "gaps in its edge", "one-way warp S", "random warp Q at (50, 20) is now a portal to (41, 45)", "2x2", "start at (90, 60)")
	same(t, len(result.Warnings), 5)
}

func TestOlderNibblesFilesGiveTheSameMap(t *testing.T) {
	text := sample(t, "annex.gnl")
	older := strings.NewReplacer(".", "a", "+", "a", "┃", "b", "━", "c", "┗", "d", "┛", "e", "┏", "f", "┓", "g", "┻", "h", "┳", "l",
		"▲", "m", "◀", "n", "▼", "o", "▶", "p").Replace(text)
	same(t, decode(t, older, ""), decode(t, text, ""))
}

func TestOddNibblesLevels(t *testing.T) {
	result := decode(t, "Q....\n.....\n..▶..\n.....\n....t", "tiny.gnl")
	same(t, result.Map.Portals, nil)
	checkWarns(t, result, "The level is 5x5", "No warp leads to the exit t", "no room for an exit")
}
