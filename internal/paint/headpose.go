package paint

import (
	"math"
	"time"

	"github.com/snake/snake/engine"
)

const (
	// A head swings to a new heading over this share of a step.
	swingShare = 0.45

	blinkEvery, blinkTime   = 3700 * time.Millisecond, 190 * time.Millisecond
	tongueEvery, tongueTime = 2300 * time.Millisecond, 460 * time.Millisecond

	lungeTime, recoilTime = 60 * time.Millisecond, 440 * time.Millisecond
	// endingTime is how long a snake goes on moving after it crashes or wins.
	endingTime = 2200 * time.Millisecond
)

// headPose is all that decides how a head is drawn.
type headPose struct {
	face
	shown bool
	// lag is how far the head is from the centre of its cell, and push how far a
	// crash has moved it forward.
	lag, push, angle float64
	// ending runs from 0 at a crash or a win to 1.
	ending float64
	shift  headShift
	// charm is the item whose effect the snake is under.
	charm engine.ItemKind
	// inBurrow is set for a head that has finished a level there, which changes its size.
	inBurrow bool
	size     float64
	// comeback is where a snake that is not shown will return.
	comeback engine.Start
}

// headShift shows a head away from its place, and facing another way.
type headShift struct {
	offset  Point
	heading engine.Direction
}

// ShiftHead draws a snake's head so many cells from its place, with a heading
// of its own. The heading [engine.Straight] puts it back.
func (b *Board) ShiftHead(n int, offset Point, heading engine.Direction) {
	b.shifts[n] = headShift{offset, heading}
}

func (b *Board) poseOf(n int) headPose {
	status := b.scene.Game.Status(n)
	if !b.scene.Shows(n) {
		return headPose{comeback: status.Comeback}
	}
	m, history := &b.snakes.motions[n], &b.histories[n]
	heading := angleOf(m.snake.Heading)
	pose := headPose{shown: true, lag: m.headLag(b.progress), angle: heading, shift: b.shifts[n], ending: 1, size: 1}
	if pose.shift.heading != engine.Straight {
		pose.angle = angleOf(pose.shift.heading)
	} else {
		pose.angle -= math.Remainder(heading-angleOf(m.from), fullTurn) * (1 - easeOut(b.progress/swingShare))
	}
	pose.gaze, pose.charm = angleOf(b.gazeOf(n))-pose.angle, charmOf(status)

	age := endingTime
	if b.seen && history.cause != engine.Playing {
		age = min(b.now-history.endedAt, endingTime)
		pose.ending = shareOf(age, endingTime)
	}
	switch diver, dives := burrowed(b.scene.Game); {
	case dives && diver == n:
		poseInBurrow(&pose)
	case !m.snake.Alive():
		b.poseCrash(&pose, age)
	case m.snake.Cause == engine.Won, m.snake.Cause == engine.ReachedGoal:
		pose.mood = happy
		pose.angle += b.sway(0.3 * math.Sin(3*fullTurn*pose.ending) * (1 - pose.ending))
	case !b.style.ReduceMotion:
		pose.jaws = b.appetite(m, pose.angle)
		b.poseHabits(&pose.face, n)
	}
	return pose
}

// gazeOf returns the way that a snake will go next. Poison reverses the turn
// that was asked for, and a twin does the opposite of its snake.
func (b *Board) gazeOf(n int) engine.Direction {
	game := b.scene.Game
	switch twin := n >= game.Rules().Snakes; {
	case twin && b.scene.Gaze[0] != engine.Straight:
		return game.HeadingAfter(0, b.scene.Gaze[0]).Opposite()
	case !twin && b.scene.Gaze[n] != engine.Straight:
		return game.HeadingAfter(n, b.scene.Gaze[n])
	}
	return game.Snake(n).Heading
}

func charmOf(status engine.Status) engine.ItemKind {
	switch {
	case status.Poisoned > 0:
		return engine.ToadstoolItem
	case status.Doubled > 0:
		return engine.GemItem
	case status.Slowed > 0:
		return engine.SnailItem
	}
	return engine.NoItem
}

// sway returns a small turn, or none in a theme whose dots would blur it.
func (b *Board) sway(angle float64) float64 {
	if b.style.Theme.Dotted {
		return 0
	}
	return angle
}

// poseCrash throws a head at what it hit, and lets it bounce back.
func (b *Board) poseCrash(pose *headPose, age time.Duration) {
	const lunge, rest = 0.16, -0.08
	if age < lungeTime && !b.style.Theme.Dotted {
		pose.push = lunge * shareOf(age, lungeTime)
		return
	}
	t := clamp(shareOf(age-lungeTime, recoilTime))
	left := (1 - t) * (1 - t)
	pose.mood = dazed
	pose.push = rest + (lunge-rest)*left*math.Cos(1.5*fullTurn*t) - 0.12*hump(t*2)
	pose.angle += b.sway(0.4 * left * math.Sin(2.5*fullTurn*t))
}

// appetite returns how far the jaws are open: wide with food just ahead, and
// snapping shut over it.
func (b *Board) appetite(m *motion, angle float64) (jaws float64) {
	const farthest, opening = 2.9, 1.0
	head := m.headPlace(b.progress)
	for _, f := range b.foods {
		if f.kind == engine.CrateItem || f.kind == engine.ToadstoolItem {
			continue
		}
		way := b.shortest(centreOf(f.cell).minus(head))
		ahead := way.dot(polar(1, angle)) / max(way.length(), 0.01)
		jaws = max(jaws, easeInOut((farthest-way.length())/opening)*clamp(1+1.6*(ahead-0.6)))
	}
	if _, eating := foodOn(b.eaten, m.snake.Head); eating {
		jaws = max(jaws, easeOut(m.headLag(b.progress)/0.4))
	}
	return jaws
}

// poseHabits adds the blinks and the flicks of the tongue, out of step from
// snake to snake.
func (b *Board) poseHabits(f *face, n int) {
	if !b.lively {
		return
	}
	clock := b.now + time.Duration(n)*830*time.Millisecond
	// The eyes answer a key, so they stay open while a turn waits.
	if b.scene.Gaze[n] == engine.Straight && f.jaws == 0 {
		f.blink = clamp(1.3 * hump(shareOf((clock+blinkEvery/2)%blinkEvery, blinkTime)))
	}
	if flick := shareOf((clock+tongueEvery*2/3)%tongueEvery, tongueTime); flick < 1 {
		f.tongue = clamp(1.6*hump(flick)) * clamp(1-4*f.jaws)
		f.wag = b.sway(0.22 * math.Sin(2.5*fullTurn*flick))
	}
}
