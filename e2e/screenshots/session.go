//go:build linux

package main

import (
	"bytes"
	"errors"
	"image"
	"os"
	"path/filepath"
	"time"

	"github.com/snake/snake/e2e/internal/profile"
	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/storage"
)

// A device is a kind of screen. Sizes are in pixels.
type device struct {
	suffix        string
	driver        rig.Driver
	window, thumb image.Point
	// density is the pixels in a unit.
	density float64
	// board is the size of the games that are shown.
	board engine.Size
}

var devices = []device{
	{"", rig.Desktop, image.Pt(640, 720), image.Pt(480, 540), 1, engine.Size{Width: 20, Height: 20}},
	{"-phone", rig.Mobile, rig.PhonePixels(390, 844), image.Pt(292, 633), rig.PhoneDensity, engine.Size{Width: 15, Height: 25}},
}

// A session is a running game. After an error it does nothing more.
type session struct {
	*rig.Game
	device
	// picture is set by a scene that will not keep still.
	picture image.Image
	err     error
}

func (c scene) shoot(d device, server string) (image.Image, error) {
	s, err := c.open(d, server)
	if err != nil {
		return nil, err
	}
	s.choose(c.path...)
	if c.then != nil {
		c.then(s)
	}
	if s.picture == nil {
		s.catchStill()
	}
	return s.picture, errors.Join(s.err, s.Close())
}

// open launches the scene's game. The caller must close it.
func (c scene) open(d device, server string) (*session, error) {
	game, err := rig.New(rig.Options{Driver: d.driver, Timeout: time.Minute})
	if err != nil {
		return nil, err
	}
	s := &session{Game: game, device: d}
	past := profile.Profile{Finished: history(d.board), Stars: c.stars, Options: func(o *storage.Options) {
		o.Name, o.Server = "Ada", server
		o.Solo.Size, o.Versus.Size = d.board, d.board
		if c.options != nil {
			c.options(o)
		}
	}}
	if c.saved != nil {
		past.Saved = c.saved(d.board)
	}
	flags := c.flags
	if c.watched != nil {
		path := filepath.Join(game.Home, "game"+replay.Extension)
		s.err = os.WriteFile(path, c.watched(d.board).Encode(), 0o600)
		flags = append([]string{"--replay", path}, flags...)
	}
	s.do(func() error { return past.Write(game.DataDir()) })
	s.do(func() error { return game.Launch(flags...) })
	s.do(func() error { return game.Resize(d.window) })
	s.do(game.WaitLayout)
	return s, nil
}

func (s *session) do(action func() error) {
	if s.err == nil {
		s.err = action()
	}
}

func (s *session) choose(labels ...string) {
	work := s.Choose
	if s.driver == rig.Mobile {
		work = s.Tap
	}
	for _, label := range labels {
		s.do(func() error { return work(label) })
	}
}

// reach waits for a control to appear.
func (s *session) reach(label string) (control rig.Control) {
	s.do(func() (err error) {
		control, err = s.Control(label)
		return err
	})
	return control
}

func (s *session) await(match rig.Match, count int) {
	for range count {
		s.do(func() error {
			_, err := s.Wait(match)
			return err
		})
	}
}

// catch stops the game for the picture, which would otherwise come late.
func (s *session) catch() {
	s.do(func() error {
		return s.AtOnce(func() (err error) {
			s.picture, err = s.Screenshot()
			return err
		})
	})
}

// catchStill waits until the picture stops changing: the log tells of layouts, not of frames.
func (s *session) catchStill() {
	const interval, tries = 500 * time.Millisecond, 12
	var last []byte
	for range tries {
		time.Sleep(interval)
		var now []byte
		s.do(func() (err error) {
			now, err = s.ScreenshotPNG()
			return err
		})
		if bytes.Equal(now, last) {
			break
		}
		last = now
	}
	s.catch()
}
