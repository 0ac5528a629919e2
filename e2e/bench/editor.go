//go:build linux

package main

import (
	"fmt"
	"image"
	"math"
	"time"

	"github.com/google/uuid"

	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/storage"
)

// mouseInterval is that of an ordinary mouse.
const mouseInterval = 8 * time.Millisecond

// measureDrawing's baseline is play on a board of the same size.
func measureDrawing() {
	play := sampled(newGame(desktopSize), func(s *subject) { playStraightOn(s, "100x100") })

	s := newGame(desktopSize)
	defer s.close()
	m := engine.OpenMap(engine.Size{Width: 100, Height: 100})
	m.Name = "Largest"
	s.prepare(func(store *storage.Store) { check(store.PutMap(uuid.New(), m)) })
	s.launch()
	for _, label := range []string{"Maps", m.Name, "Edit"} {
		check(s.Choose(label))
	}
	must(s.Wait(rig.Screen("editor")))
	time.Sleep(settleTime)

	// A spiral outwards reaches a new cell with each move.
	spiral := func(move int) image.Point {
		along := math.Sqrt(float64(move) + 20)
		sin, cos := math.Sincos(along * 1.6)
		return desktopSize.Div(2).Add(image.Pt(int(9*along*cos), int(9*along*sin)))
	}
	check(s.MouseDown(spiral(0)))
	sample := make(chan cost, 1)
	go func() { sample <- s.sample(5 * time.Second) }()
	for move := 1; len(sample) == 0; move++ {
		s.screen.point(spiral(move))
		time.Sleep(mouseInterval)
	}
	drawing := <-sample
	fmt.Printf("  drawing %.2f ms a frame at %.0f fps   playing %.2f ms at %.0f fps\n",
		drawing.perFrame(), drawing.rate(), play.perFrame(), play.rate())
}
