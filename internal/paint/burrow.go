package paint

import (
	"slices"

	"github.com/snake/snake/engine"
)

// The times, as shares of endingTime, of a snake's way into its burrow: the
// head dives, the body follows, and the head looks out again.
const (
	diveStart, diveEnd = 0.03, 0.1
	sinkStart, sinkEnd = 0.08, 0.36
	peekStart, peekEnd = 0.38, 0.5

	holeRadius = 0.34
)

// closedBurrow is a hole that is boarded up. It is flat, since a snake can cross it.
func (p *Pen) closedBurrow(theme *Theme) {
	earth, hole, boards := Mix(theme.Floor[0], theme.Wood, 0.55), theme.Pupil, Mix(theme.Wood, theme.Eye, 0.25)
	if theme.Dotted {
		earth, hole, boards = theme.Pupil, theme.Floor[0], theme.Pupil
	}
	p.Circle(Point{}, 0.45).Fill(earth)
	p.Circle(Point{}, holeRadius).Fill(hole)
	for _, angle := range [...]float64{-0.7, 0.7} {
		p.Placed(Point{}, angle, 1, func() { p.Box(Point{}, 1, 0.15, 0.03) })
	}
	p.Fill(boards)
}

// openBurrow is a black hole in a bright ring of earth.
func (p *Pen) openBurrow(theme *Theme) {
	const clods = 9
	rim := func(size float64) *Pen {
		for i := range clods {
			p.Circle(polar(0.38, fullTurn*float64(i)/clods-quarterTurn), size)
		}
		return p.Circle(Point{}, 0.33+size)
	}
	rim(0.12).Fill(theme.Star)
	if theme.Dotted { // the hole is as dark as the rim
		p.Circle(Point{}, holeRadius+0.05).Fill(theme.Eye)
		p.Circle(Point{}, holeRadius-0.07).Fill(theme.Pupil)
		return
	}
	p.Circle(Point{}, holeRadius+0.035).Fill(shaded(theme.Wood))
	p.Circle(Point{0, 0.025}, holeRadius-0.025).Fill(theme.Pupil)
}

// GoldenStar draws a level's star to fill one unit. Unlike Arcade's, it is
// plump and has no arc of time.
func (p *Pen) GoldenStar(theme *Theme) {
	centre := Point{0, 0.04}
	star := func(rounding float64) *Pen {
		for i := range 5 {
			p.Cone(centre, 0.2+rounding, centre.plus(polar(0.41, fullTurn*float64(i)/5-quarterTurn)), rounding)
		}
		return p
	}
	if theme.Dotted {
		star(0.05).Fill(theme.Star)
		p.Circle(centre, 0.1).Fill(theme.Eye)
		return
	}
	star(0.085).Fill(shaded(theme.Star))
	p.lowered(-0.015, func() { star(0.035).Fill(theme.Sparkle) })
	p.Star(centre, 0.2).Fill(Faded(theme.Eye, 0.75))
}

// burrowed returns the body whose head has finished a level in its burrow.
func burrowed(game *engine.Game) (int, bool) {
	if game == nil || game.Snake(0).Cause != engine.ReachedGoal {
		return 0, false
	}
	for n := range game.Bodies() {
		if item, _ := game.Item(game.Snake(n).Head); item.Kind == engine.OpenBurrowItem {
			return n, true
		}
	}
	return 0, false
}

// sinkSnake draws the tail of a burrowed snake in, as time goes by.
func (b *Board) sinkSnake() {
	sunk := 0.0
	if n, ok := burrowed(b.scene.Game); ok {
		share := 1.0
		if b.seen {
			share = phase(shareOf(b.now-b.histories[n].endedAt, endingTime), sinkStart, sinkEnd)
		}
		sunk = share * float64(b.scene.Game.Snake(n).Length)
	}
	if sunk != b.snakes.sunk {
		b.snakes.sunk = sunk
		b.Set(b.scene)
	}
}

// sink takes the cells that have gone into the burrow off a body's tail.
func (s *snakeCells) sink(game *engine.Game) {
	n, ok := burrowed(game)
	if !ok || s.sunk == 0 {
		return
	}
	m, gone := &s.motions[n], int(s.sunk)
	m.tailMoves, m.tailLead = false, s.sunk-float64(gone)
	cells := slices.Collect(game.Body(n))
	for fromHead, cell := range cells {
		switch l, fromTail := &s.links[game.Size().Index(cell)], len(cells)-1-fromHead-gone; {
		case fromTail < 0:
			*l = link{fromHead: frontCells, fromTail: backCells}
		case fromTail < backCells:
			l.fromTail = int8(fromTail)
			s.ends = append(s.ends, cell)
		}
	}
}

// poseInBurrow makes a head dive, and then look out.
func poseInBurrow(pose *headPose) {
	pose.inBurrow, pose.size = true, 1-phase(pose.ending, diveStart, diveEnd)
	if pose.ending > peekStart {
		pose.mood, pose.angle, pose.gaze = happy, quarterTurn, 0
		pose.size = 0.72 * overshoot(phase(pose.ending, peekStart, peekEnd))
	}
}

// phase returns how far a time is from start to end, from 0 to 1.
func phase(at, start, end float64) float64 { return clamp((at - start) / (end - start)) }
