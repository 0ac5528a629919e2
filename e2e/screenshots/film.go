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
	filmSteps = 100
)

// filmedGame is an Arcade game that ends filmSteps after its snake is worth watching.
func filmedGame() *replay.Replay {
	return record(setupOf(engine.Arcade, maps.Pillars, 1, 4), replay.Meta{}, math.MaxInt, func(game *engine.Game) bool {
		return game.Tick() >= 3*filmSteps
	})
}

func film(path string) error {
	s, err := scene{watched: filmedGame}.open(devices[0], "")
	if err != nil {
		return err
	}
	s.do(func() error { return s.Press("Down") }) // half speed
	s.reach("0.5×")
	// Each press skips 20 steps.
	s.do(func() error { return s.Press(slices.Repeat([]rig.Key{"Right"}, 2*filmSteps/20)...) })
	s.await(func(e rig.Event) bool { return e.Msg == "step" && e.Tick > 2*filmSteps }, 2)
	// The replay's buttons are left out.
	area := image.Rect(0, 0, s.window.X, s.reach("Close").Box[1]-timelineHeight)
	var frames []*image.RGBA
	s.do(func() (err error) {
		frames, err = s.capture(area, func(e rig.Event) bool { return e.Msg == "step" && e.Tick >= 3*filmSteps-1 })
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
