package versussetup

import (
	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/lineup"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/sounds"
	"github.com/snake/snake/storage"
)

// seating is how the screens of this package let people come and go.
type seating struct {
	host    ui.Host
	options ui.Options
	lineup  *lineup.Lineup
}

func (s seating) people() int { return s.options.Options().Versus.Humans }

// setPeople allows no more than there are keys and pads for.
func (s seating) setPeople(people int) {
	people = max(1, min(people, s.lineup.MostPeople()))
	if s.lineup.Limit(people); people != s.people() {
		ui.Change(s.options, func(o *storage.Options) { o.Versus.Humans = people })
	}
}

// seatOpener gives the pad that opened the screen, if one did, the first free seat.
func (s seating) seatOpener() {
	device := s.host.Devices.Last()
	if _, seated := s.lineup.SeatOf(device.Pad, s.people()); device.IsPad() && !seated {
		s.lineup.Take(device.Pad, 0, s.people())
	}
}

// join seats a pad whose button was pressed, and reports whether it did. The
// first seat stays with whoever opened the screen, until all others are taken.
func (s seating) join(command input.Command) bool {
	pad, people := command.Pad, s.people()
	if _, seated := s.lineup.SeatOf(pad, people); pad == input.NoPad || seated || command.Direction != engine.Straight || command.Leaves() {
		return false
	}
	seat, ok := s.lineup.Take(pad, 1, people)
	if !ok && people < engine.MaxSnakes {
		people++
		seat, ok = s.lineup.Take(pad, 1, people)
	} else if !ok {
		seat, ok = s.lineup.Take(pad, 0, people)
	}
	if ok {
		s.setPeople(people)
		s.host.Sound(sounds.Choose)
		s.host.Toast(msg.GamepadJoined(lineup.Names(s.options.Options().Party, max(people, 2))[seat], msg.Number(int(pad))))
	}
	return ok
}

// joinHint is empty unless a pad is connected that has no seat.
func (s seating) joinHint() msg.Text {
	seated := 0
	for n := range s.people() {
		if s.lineup.PadOf(n) != input.NoPad {
			seated++
		}
	}
	if s.host.Devices.Pads > seated && seated < engine.MaxSnakes {
		return msg.GamepadJoinHint()
	}
	return msg.Text{}
}

// controls names what a seat steers with. It is empty for a touch screen.
func (s seating) controls(seat, people int) msg.Text {
	if s.host.Devices.Last().Touch && s.lineup.PadOf(seat) == input.NoPad {
		return msg.Text{}
	}
	return s.lineup.Controls(seat, s.lineup.KeySeats(people), ui.BindingsOf(s.options.Options()))
}
