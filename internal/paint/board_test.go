package paint

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/enginetest"
)

const testCell, testStep = 20, 138 * time.Millisecond

func geometryOf(game *engine.Game, cell int) Geometry {
	return Geometry{Size: game.Size(), Cell: cell, Margin: 4}
}

func step(game *engine.Game, turns engine.Turns) Transition {
	before := game.Clone()
	game.Step(turns)
	return Transition{Game: game.Clone(), Before: before}
}

func fresh(scene Scene, geometry Geometry, style Style, progress float64) *image.RGBA {
	board := NewBoard(geometry, style)
	board.Set(scene)
	board.Draw(progress)
	return board.Picture()
}

// at returns the pixel at a place given in cells, where (0.5, 0.5) is the first cell's centre.
func at(picture *image.RGBA, x, y float64) color.RGBA {
	return picture.RGBAAt(4+int(x*testCell), 4+int(y*testCell))
}

func isSnake(c color.RGBA) bool { return c.G > 0xA0 && c.R < 0x90 }
func isApple(c color.RGBA) bool { return c.R > 0xD0 && c.G < 0x80 }

func TestRepaintingWhatChangedEqualsPaintingAfresh(t *testing.T) {
	enginetest.Check(t, func(t *rapid.T) {
		snakes := rapid.IntRange(1, 3).Draw(t, "snakes")
		rules := enginetest.Rules(snakes).Draw(t, "rules")
		rules.Twists = enginetest.Twists(snakes == 1).Draw(t, "twists")
		board, err := maps.Seat(enginetest.RoughMap().Draw(t, "map"), rules.Edges, snakes)
		if err != nil {
			t.Skip("no room")
		}
		game, err := engine.New(engine.Setup{Rules: rules, Map: board, Seed: rapid.Uint64().Draw(t, "seed")})
		if err != nil {
			t.Skip("the map does not suit the twists")
		}
		drive := enginetest.Wander(1)
		enginetest.Play(game, drive, rapid.IntRange(0, 60).Draw(t, "lead"))
		skin := Skin{Head: rapid.SampledFrom(Heads()).Draw(t, "head"), Body: rapid.SampledFrom(Bodies()).Draw(t, "body")}
		style, geometry := NewStyle(rapid.SampledFrom(Themes()).Draw(t, "theme"), skin), geometryOf(game, 10)
		// The second board is told of everything, but draws only at the end.
		var painter, afresh Board
		tileCells := rapid.IntRange(3, 20).Draw(t, "tile")
		painter.Reset(geometry, style, tileCells)
		afresh.Reset(geometry, style, tileCells)
		shown := image.NewRGBA(geometry.Bounds())
		show := func(b *Board, progress float64, visible func(tile int) bool) {
			for i, tile := range b.Tiles() {
				tile.Show(visible(i))
			}
			for _, area := range b.Draw(progress) {
				for _, tile := range b.Tiles() {
					if part := area.Intersect(tile.Area); tile.Pixels != nil {
						draw.Draw(shown, part, tile.Pixels, part.Min, draw.Src)
					}
				}
			}
		}

		progress := 0.0
		for n := range 8 {
			before := game.Clone()
			events := game.Step(drive(game))
			scene := Scene{Transition: Transition{game.Clone(), before}, Gaze: drive(game)}
			for _, b := range []*Board{&painter, &afresh} {
				b.SetTime(time.Duration(n)*testStep, true)
				b.Set(scene)
				b.ShowStep(events, b.now)
			}
			progress = rapid.Float64Range(0, 1).Draw(t, "progress")
			show(&painter, progress/2, func(tile int) bool { return tile != n })
			show(&painter, progress, func(int) bool { return true })
		}
		repainted := bytes.Clone(shown.Pix)
		if show(&afresh, progress, func(int) bool { return true }); !bytes.Equal(repainted, shown.Pix) {
			t.Fatalf("the reported areas do not add up to a fresh picture of\n%s", enginetest.Draw(game))
		}
	})
}

func TestAFrameRepaintsFewCellsAtAnyLength(t *testing.T) {
	setup := enginetest.Open(40, 40, 1)
	setup.Rules.Apples = 5
	game := enginetest.New(t, setup)
	enginetest.Grow(t, game, 1000)
	board := NewBoard(geometryOf(game, 4), DefaultStyle())
	board.Set(Scene{Transition: step(game, enginetest.Cycle(game))})
	board.Draw(1)

	const endCells = frontCells + backCells + 4 // and the cell that the tail leaves, and the head
	board.Set(Scene{Transition: step(game, enginetest.Cycle(game))})
	if cells := len(board.Draw(0.1)); cells > endCells+8 {
		t.Errorf("a step repainted %d cells", cells)
	}
	if cells := len(board.Draw(0.5)); cells > endCells {
		t.Errorf("a frame repainted %d cells", cells)
	}
	if cells := len(board.Draw(0.5)); cells != 0 {
		t.Errorf("a still frame repainted %d cells", cells)
	}
}

func TestTheHeadGlidesAcrossAWrappingEdge(t *testing.T) {
	setup := enginetest.Open(7, 7, 1)
	setup.Rules.Edges = engine.Wrap
	game := enginetest.New(t, setup)
	for range 3 {
		game.Step(engine.Turns{engine.Right})
	}
	scene := Scene{Transition: step(game, engine.Turns{})} // from (6, 3) to (0, 3)
	for _, tc := range []struct {
		progress   float64
		near, deep bool
	}{{0, false, false}, {0.5, true, false}, {1, true, true}} {
		picture := fresh(scene, geometryOf(game, testCell), DefaultStyle(), tc.progress)
		if near, deep := isSnake(at(picture, 0.35, 3.5)), isSnake(at(picture, 0.9, 3.5)); near != tc.near || deep != tc.deep {
			t.Errorf("at %v: snake near the edge %v and deep in the cell %v, want %v and %v", tc.progress, near, deep, tc.near, tc.deep)
		}
	}
}

func TestAnAppleStaysUntilTheHeadCoversIt(t *testing.T) {
	game := enginetest.New(t, enginetest.Open(8, 8, 1))
	var eating Transition
	for game.Snake(0).Apples == 0 {
		eating = step(game, enginetest.Cycle(game))
	}
	head := game.Snake(0).Head
	for progress, visible := range map[float64]bool{0.2: true, 1: false} {
		picture := fresh(Scene{Transition: eating}, geometryOf(game, testCell), DefaultStyle(), progress)
		area, red := geometryOf(game, testCell).CellBounds(head), false
		for i := range testCell * testCell {
			red = red || isApple(picture.RGBAAt(area.Min.X+i%testCell, area.Min.Y+i/testCell))
		}
		if red != visible {
			t.Errorf("at %v the apple is visible: %v", progress, red)
		}
	}
}

func TestEveryHeadLooksWhereItWillTurn(t *testing.T) {
	game := enginetest.New(t, enginetest.Open(7, 7, 1))
	for _, head := range Heads() {
		board := NewBoard(geometryOf(game, testCell), NewStyle(&forest, Skin{Head: head}))
		var seen [][]byte
		for _, gaze := range []engine.Direction{engine.Straight, engine.Left, engine.Right} {
			board.Set(Scene{Transition: Transition{Game: game}, Gaze: engine.Turns{gaze}})
			board.Draw(1)
			if slices.ContainsFunc(seen, func(pix []byte) bool { return bytes.Equal(pix, board.Picture().Pix) }) {
				t.Errorf("%s: looking %v changes nothing", head, gaze)
			}
			seen = append(seen, slices.Clone(board.Picture().Pix))
		}
	}
}

func TestFitGivesSquareCellsWithinTheRoom(t *testing.T) {
	enginetest.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(engine.MinSide, engine.MaxSide)
		size := engine.Size{Width: side.Draw(t, "width"), Height: side.Draw(t, "height")}
		room := image.Pt(rapid.IntRange(120, 4000).Draw(t, "x"), rapid.IntRange(120, 4000).Draw(t, "y"))
		g := Fit(size, room, 5)
		larger := Geometry{size, g.Cell + 1, 5}
		if limit := (image.Rectangle{Max: room}); !g.Bounds().In(limit) || g.Cell < maxCellPixels && larger.Bounds().In(limit) {
			t.Fatalf("%+v is not the largest that fits", g)
		}
	})
}

func BenchmarkFrame(b *testing.B) {
	for _, tc := range []struct{ side, length, cell int }{{20, 30, 30}, {100, 5000, 6}, {20, 30, 100}} {
		setup := enginetest.Open(tc.side, tc.side, 1)
		setup.Rules.Apples = 5
		game := enginetest.New(b, setup)
		enginetest.Grow(b, game, tc.length)
		steps := []Transition{step(game, enginetest.Cycle(game)), step(game, enginetest.Cycle(game))}
		b.Run(fmt.Sprintf("%v/length=%d/cell=%dpx", game.Size(), tc.length, tc.cell), func(b *testing.B) {
			const framesPerStep = 8
			board := NewBoard(geometryOf(game, tc.cell), DefaultStyle())
			board.Set(Scene{Transition: steps[1]})
			board.Draw(1)
			for frame := 0; b.Loop(); frame++ {
				if frame%framesPerStep == 0 {
					board.Set(Scene{Transition: steps[frame/framesPerStep%2]})
				}
				board.SetTime(time.Duration(frame)*time.Second/60, true)
				board.Draw(float64(frame%framesPerStep) / framesPerStep)
			}
		})
	}
}
