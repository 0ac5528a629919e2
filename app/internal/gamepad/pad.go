package gamepad

import (
	"time"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/engine"
)

const (
	// A stick steers from engageAt, well beyond the drift of a worn one, and is
	// let go below releaseAt. The gap keeps a trembling thumb from steering twice.
	engageAt, releaseAt = 0.55, 0.35
	// A stick that lies on a diagonal keeps its direction until the other axis is this much larger.
	swingRatio = 1.3

	repeatAfter, repeatEvery = 400 * time.Millisecond, 110 * time.Millisecond
)

// pad remembers one pad from poll to poll.
type pad struct {
	id      input.PadID
	buttons [Up]bool
	cross   Hat
	stick   engine.Direction
	// steered is the latest direction given, and repeatAt is zero unless it is to repeat.
	steered  engine.Direction
	repeatAt time.Time
	// used is set once it has given a command.
	used bool
}

// newPad takes whatever is held for the pad's rest, so that neither a stuck
// control nor a press that was meant for another window does anything.
func newPad(r Reading) *pad {
	return &pad{id: r.Pad, buttons: r.buttons(), cross: r.cross(), stick: stickDirection(r, engine.Straight)}
}

// update returns the commands for what has changed.
func (p *pad) update(r Reading, now time.Time) (commands []input.Command) {
	buttons, cross, stick := r.buttons(), r.cross(), stickDirection(r, p.stick)
	turn := p.newArm(cross &^ p.cross)
	if turn == engine.Straight && stick != p.stick {
		turn = stick
	}
	switch held := p.steered != engine.Straight && (stick == p.steered || cross&armOf(p.steered) != 0); {
	case turn != engine.Straight:
		p.steered, p.repeatAt = turn, now.Add(repeatAfter)
		commands = append(commands, input.Command{Pad: p.id, Direction: turn})
	case !held:
		p.repeatAt = time.Time{}
	case !p.repeatAt.IsZero() && !now.Before(p.repeatAt):
		p.repeatAt = now.Add(repeatEvery)
		commands = append(commands, input.Command{Pad: p.id, Direction: p.steered, Repeat: true})
	}
	for b, down := range buttons {
		if down && !p.buttons[b] {
			commands = append(commands, input.Command{Pad: p.id, Verb: verbs[b]})
		}
	}
	p.buttons, p.cross, p.stick = buttons, cross, stick
	return commands
}

func armOf(d engine.Direction) Hat {
	return [...]Hat{engine.Up: HatUp, engine.Right: HatRight, engine.Down: HatDown, engine.Left: HatLeft}[d]
}

// newArm picks among the arms that have just gone down. Of two at once, it
// takes the one that turns away from the last direction.
func (p *pad) newArm(arms Hat) (picked engine.Direction) {
	for _, d := range engine.Directions() {
		if arms&armOf(d) != 0 && (picked == engine.Straight || d.Turns(p.steered)) {
			picked = d
		}
	}
	return picked
}

// stickDirection returns where the stick points, given where it pointed before.
func stickDirection(r Reading, was engine.Direction) engine.Direction {
	x, y := r.axis(0), r.axis(1)
	push := func(d engine.Direction) float32 {
		dx, dy := d.Delta()
		return x*float32(dx) + y*float32(dy)
	}
	strongest := engine.Straight
	for _, d := range engine.Directions() {
		if push(d) > push(strongest) {
			strongest = d
		}
	}
	switch holds := push(was) >= releaseAt; {
	case push(strongest) >= engageAt && (!holds || push(strongest) > swingRatio*push(was)):
		return strongest
	case holds:
		return was
	default:
		return engine.Straight
	}
}
