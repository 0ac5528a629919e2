//go:build linux

package main

import (
	"image"
	"io"
	"slices"
	"sync"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/damage"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

// screen asks the X server when pixels change, so that frames are counted
// where a player would see them, and alike for every program.
type screen struct {
	conn *xgb.Conn
	root xproto.Window

	mu      sync.Mutex
	paints  []time.Time
	painted chan time.Time
}

func watchScreen(display string) *screen {
	xgb.Logger.SetOutput(io.Discard) // it remarks on a private display having no authority file
	conn := must(xgb.NewConnDisplay(display))
	s := &screen{conn: conn, root: xproto.Setup(conn).DefaultScreen(conn).Root, painted: make(chan time.Time, 1)}
	check(xtest.Init(conn))
	check(damage.Init(conn))
	must(damage.QueryVersion(conn, 1, 1).Reply())
	check(damage.CreateChecked(conn, must(damage.NewDamageId(conn)), xproto.Drawable(s.root), damage.ReportLevelRawRectangles).Check())
	go s.listen()
	return s
}

// listen counts a frame when its last row arrives: Fyne always paints the whole window.
func (s *screen) listen() {
	for {
		event, err := s.conn.WaitForEvent()
		if event == nil && err == nil {
			return
		}
		notice, ok := event.(damage.NotifyEvent)
		if !ok || notice.Area.Width < notice.Geometry.Width/2 || int(notice.Area.Y)+int(notice.Area.Height) < int(notice.Geometry.Height) {
			continue
		}
		now := time.Now()
		s.mu.Lock()
		s.paints = append(s.paints, now)
		s.mu.Unlock()
		select {
		case s.painted <- now:
		default:
		}
	}
}

func (s *screen) paintsSince(since time.Time) []time.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	first, _ := slices.BinarySearchFunc(s.paints, since, time.Time.Compare)
	return slices.Clone(s.paints[first:])
}

func (s *screen) pixels(area image.Rectangle) []byte {
	const allPlanes = ^uint32(0)
	return must(xproto.GetImage(s.conn, xproto.ImageFormatZPixmap, xproto.Drawable(s.root),
		int16(area.Min.X), int16(area.Min.Y), uint16(area.Dx()), uint16(area.Dy()), allPlanes).Reply()).Data
}

// The X key codes that the measures press.
const (
	escapeCode, enterCode, spaceCode = 9, 36, 65
	upCode, leftCode                 = 111, 113
)

// press is the rig's Press without the delay of starting a program.
func (s *screen) press(code byte) {
	xtest.FakeInput(s.conn, xproto.KeyPress, code, 0, s.root, 0, 0, 0)
	check(xtest.FakeInputChecked(s.conn, xproto.KeyRelease, code, 0, s.root, 0, 0, 0).Check())
}

func (s *screen) point(at image.Point) {
	check(xtest.FakeInputChecked(s.conn, xproto.MotionNotify, 0, 0, s.root, int16(at.X), int16(at.Y), 0).Check())
}

func (s *screen) close() { s.conn.Close() }
