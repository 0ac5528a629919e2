//go:build linux

package main

import (
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"slices"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/engine/replay"
)

// The window is filmed while it shows a replay at half speed, so that even a
// slow machine draws every frame of the film.
const (
	slowdown  = 2
	frameTime = 40 * time.Millisecond
	// The film begins once the snake is long enough to show its bends and bulges.
	firstStep, lastStep = 60, 135
	// skipSteps is how far Right skips in a replay of this length.
	skipSteps = 20
)

// filmDevice has few cells, so that the snake's face is large.
var filmDevice = device{driver: rig.Desktop, window: image.Pt(700, 680), density: 1, board: devices[0].board}

// filmedGame is the first Arcade game that lasts through the film, with plenty to eat in it.
func filmedGame(engine.Size) *replay.Replay {
	setup := setupOf(engine.Arcade, maps.Open, engine.Size{Width: 16, Height: 12}, 1, 0)
	setup.Rules.Apples, setup.Rules.Speed = 3, 1
	setup.Map.Walls = []engine.Cell{{X: 3, Y: 2}, {X: 3, Y: 3}, {X: 4, Y: 2}, {X: 12, Y: 8}, {X: 12, Y: 9}, {X: 11, Y: 9}}
	for ; ; setup.Seed++ {
		game := record(setup, replay.Meta{}, math.MaxInt, func(game *engine.Game) bool { return game.Tick() >= lastStep })
		if !game.Ended() && must(game.Verify()).Snake(0).Length >= 22 {
			return game
		}
	}
}

func film(path string) error {
	s, err := scene{watched: filmedGame}.open(filmDevice, "")
	if err != nil {
		return err
	}
	s.do(func() error { return s.Press("Down") }) // half speed
	s.reach("0.5×")
	s.do(func() error { return s.Press(slices.Repeat([]rig.Key{"Right"}, firstStep/skipSteps)...) })
	s.await(func(e rig.Event) bool { return e.Msg == "step" && e.Tick > firstStep }, 2)
	// The replay's buttons are left out.
	area := image.Rect(0, 0, s.window.X, s.reach("Close").Box[1]-timelineHeight)
	var frames []*image.RGBA
	s.do(func() (err error) {
		frames, err = s.capture(area, func(e rig.Event) bool { return e.Msg == "step" && e.Tick >= lastStep-1 })
		return err
	})
	if err := errors.Join(s.err, s.Close()); err != nil {
		return err
	}
	data, err := animate(frames)
	if err != nil {
		return err
	}
	return write(path, data)
}

// capture asks the X server for frames, since starting a program for each would be too slow.
func (s *session) capture(area image.Rectangle, last rig.Match) (frames []*image.RGBA, err error) {
	const limit = 600
	xgb.Logger.SetOutput(io.Discard) // it remarks on the lack of a password, which this server does not need
	server, err := xgb.NewConnDisplay(s.Display())
	if err != nil {
		return nil, err
	}
	defer server.Close()
	root := xproto.Drawable(xproto.Setup(server).DefaultScreen(server).Root)
	for tick := time.Tick(slowdown * frameTime); len(frames) < limit; <-tick {
		reply, err := xproto.GetImage(server, xproto.ImageFormatZPixmap, root, 0, 0, uint16(area.Dx()), uint16(area.Dy()), math.MaxUint32).Reply()
		if err != nil {
			return nil, err
		}
		for pixel := range slices.Chunk(reply.Data, 4) {
			pixel[0], pixel[2], pixel[3] = pixel[2], pixel[0], 0xff
		}
		frames = append(frames, &image.RGBA{Pix: reply.Data, Stride: 4 * area.Dx(), Rect: area})
		if events, err := s.Events(); err != nil || slices.ContainsFunc(events, last) {
			return frames, err
		}
	}
	return nil, fmt.Errorf("the replay goes on after %d frames", limit)
}
