package versus

import (
	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/lineup"
	"github.com/snake/snake/app/internal/screens/play/stage"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
)

// showPeople says who is who. Before the snakes first move, tags also say what each steers with.
func (s *screen) showPeople(withControls bool) {
	people := s.route.People
	snakes := stage.Snakes{HidePads: true, Style: func(solo paint.Style) paint.Style {
		return lineup.Style(solo, s.party, people).WithTeams(s.route.Setup.Rules)
	}}
	for n, tag := range s.names {
		if withControls {
			tag = msg.Join(tag, s.controls(n))
		}
		snakes.Tags, snakes.Steered = append(snakes.Tags, tag), append(snakes.Steered, n)
		snakes.HidePads = snakes.HidePads && s.lineup.PadOf(n) != input.NoPad
	}
	s.SetSnakes(snakes)
}

// controls is empty for someone who has a touch screen, or any device to choose from.
func (s *screen) controls(seat int) msg.Text {
	if s.route.People == 1 || s.host.Devices.Last().Touch && s.lineup.PadOf(seat) == input.NoPad {
		return msg.Text{}
	}
	return s.lineup.Controls(seat, s.keySeats, ui.BindingsOf(s.store.Options()))
}

// steer turns the snake whose keys or pad gave a command. A lone person may use any.
func (s *screen) steer(command input.Command) bool {
	seated := true
	if s.route.People > 1 {
		command.Player, seated = s.lineup.Steerer(command, s.keySeats, s.route.People)
	}
	return seated && s.Steer(command)
}

// seatNewPad gives a pad that comes, or comes back, in the middle of a match
// a snake that has none. Its first press does nothing else.
func (s *screen) seatNewPad(pad input.PadID) bool {
	people := s.route.People
	if _, seated := s.lineup.SeatOf(pad, people); pad == input.NoPad || people == 1 || seated {
		return false
	}
	seat, ok := s.lineup.Take(pad, 1, people)
	if !ok {
		seat, ok = s.lineup.Take(pad, 0, people)
	}
	if ok {
		s.host.Toast(msg.GamepadJoined(s.names[seat], msg.Number(int(pad))))
	}
	return ok
}

// isStray reports a command that may be a slip of someone's finger, and must
// not pause, mute or end the match for everyone. Start is never one.
func (s *screen) isStray(command input.Command) bool {
	easilyHit := command.Shortcut || command.Pad != input.NoPad && command.Verb != input.Pause
	return easilyHit && s.route.People > 1 && (!s.Frame().Phase.Stopped() || s.Cards().Guarded())
}
