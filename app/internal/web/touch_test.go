package web

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
)

// touchRecorder records all that fingers do to it.
type touchRecorder struct {
	widget.Label
	events []string
}

func (s *touchRecorder) record(what string, at fyne.Position) {
	s.events = append(s.events, fmt.Sprintf("%s %v,%v", what, at.X, at.Y))
}

func (s *touchRecorder) TouchDown(e *mobile.TouchEvent)   { s.record("down", e.Position) }
func (s *touchRecorder) TouchUp(e *mobile.TouchEvent)     { s.record("up", e.Position) }
func (s *touchRecorder) TouchCancel(e *mobile.TouchEvent) { s.record("cancel", e.Position) }
func (s *touchRecorder) Tapped(e *fyne.PointEvent)        { s.record("tap", e.Position) }
func (s *touchRecorder) Dragged(e *fyne.DragEvent) {
	s.record("by", fyne.NewPos(e.Dragged.Components()))
}
func (s *touchRecorder) DragEnd() { s.events = append(s.events, "end") }

func (s *touchRecorder) expect(t *testing.T, want ...string) {
	t.Helper()
	if !slices.Equal(s.events, want) {
		t.Errorf("events %q, want %q", s.events, want)
	}
}

// column shows objects of 200 by 200, one below another.
func column(t *testing.T, objects ...fyne.CanvasObject) *fingers {
	t.Helper()
	window := test.NewTempWindow(t, container.NewWithoutLayout(objects...))
	window.SetPadded(false)
	for i, object := range objects {
		kit.Box{Y: 200 * float32(i), W: 200, H: 200}.Place(object)
	}
	return newFingers(window.Canvas())
}

func at(id int, x, y float32) touch { return touch{id: id, at: fyne.NewPos(x, y)} }

func TestEachFingerHasItsOwnTarget(t *testing.T) {
	test.NewTempApp(t)
	top, bottom := new(touchRecorder), new(touchRecorder)
	fs := column(t, top, bottom)
	fs.press(at(1, 10, 10))
	fs.press(at(2, 50, 250))
	fs.move(at(1, 12, 10))
	fs.move(at(2, 51, 251))
	fs.move(at(1, 30, 10))
	fs.lift(at(2, 51, 251))
	fs.move(at(1, 30, 300))
	fs.cancel(at(1, 30, 300))
	fs.lift(at(1, 30, 300))
	top.expect(t, "down 10,10", "by 20,0", "by 0,290", "end", "cancel 30,300")
	bottom.expect(t, "down 50,50", "up 50,50", "tap 51,51")
}

func TestAScrimKeepsTouchesFromWhatIsUnderIt(t *testing.T) {
	test.NewTempApp(t)
	under, scrim := new(touchRecorder), kit.NewScrim(0)
	scrim.Hide()
	fs := column(t, container.NewStack(under, scrim))
	fs.press(at(1, 10, 10))
	scrim.Show()
	scrim.Resize(under.Size())
	fs.lift(at(1, 10, 10))
	fs.press(at(1, 20, 20))
	fs.move(at(1, 90, 20))
	fs.lift(at(1, 90, 20))
	under.expect(t, "down 10,10", "up 10,10")
}

func TestAMenuIsTappedOrScrolled(t *testing.T) {
	for name, c := range map[string]struct {
		// The finger goes up by travel in 20 ms, and rests before it lifts.
		travel float32
		rest   time.Duration
		// want is what that chooses, and then a tap at the top.
		want []int
	}{
		"a shaky tap": {travel: 8, want: []int{2, 0}},
		"a drag":      {travel: 110, rest: time.Second, want: []int{2}},
		"a flick":     {travel: 110, want: []int{17}}, // the end of the list
	} {
		t.Run(name, func(t *testing.T) {
			test.NewTempApp(t)
			var chosen []int
			var buttons []fyne.CanvasObject
			for n := range 20 {
				buttons = append(buttons, kit.NewButton(msg.Number(n), func() { chosen = append(chosen, n) }))
			}
			fs := column(t, kit.NewPanel(kit.NewMenu(buttons...)))
			fs.press(at(1, 100, 150))
			moved := touch{id: 1, at: fyne.NewPos(100, 150-c.travel), time: 20 * time.Millisecond}
			fs.move(moved)
			moved.time += c.rest
			fs.lift(moved)
			for _, y := range []float32{30, 210} { // the second is on a button that is out of sight
				fs.press(at(1, 100, y))
				fs.lift(at(1, 100, y))
			}
			if !slices.Equal(chosen, c.want) {
				t.Errorf("chose %v, want %v", chosen, c.want)
			}
		})
	}
}

// fingerTracker follows each finger by its ID.
type fingerTracker struct{ touchRecorder }

func (s *fingerTracker) TouchDown(e *mobile.TouchEvent) {
	s.record(fmt.Sprint("down ", e.ID), e.Position)
}
func (s *fingerTracker) TouchMoved(e *mobile.TouchEvent) {
	s.record(fmt.Sprint("move ", e.ID), e.Position)
}
func (s *fingerTracker) TouchUp(e *mobile.TouchEvent) { s.record(fmt.Sprint("up ", e.ID), e.Position) }

func TestFingersOnOneTargetAreToldApart(t *testing.T) {
	test.NewTempApp(t)
	target := new(fingerTracker)
	fs := column(t, target)
	fs.press(at(7, 10, 10))
	fs.press(at(8, 50, 50))
	fs.move(at(7, 11, 10))
	fs.move(at(8, 90, 50))
	fs.lift(at(8, 90, 50))
	target.expect(t, "down 7 10,10", "down 8 50,50", "move 7 11,10", "move 8 90,50", "by 40,0", "end", "up 8 90,50")
}

func TestAFieldIsFoundBeforeItIsPainted(t *testing.T) {
	test.NewTempApp(t)
	field := kit.NewField("")
	card := container.NewWithoutLayout(field)
	root := container.NewWithoutLayout(card)
	card.Move(fyne.NewPos(20, 100))
	field.Move(fyne.NewPos(5, 30))
	if got, want := findField(root), (placedObject{field, fyne.NewPos(25, 130)}); got != want {
		t.Errorf("found %v, want %v", got, want)
	}
}
