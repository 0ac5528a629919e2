package achievement

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/category"
	"github.com/snake/snake/internal/progress"
)

const (
	// lateSteps is the most that a star may have left to count as caught late.
	lateSteps = 3
	// chaseLength rules out a new snake that runs in the smallest circle.
	chaseLength = 12
)

// OfReplay plays a game, and returns what people achieved in it. The
// autopilot, a test play and a replay that does not verify achieve nothing.
func OfReplay(r *replay.Replay, meter *progress.Meter) Progress {
	meta, rules := r.Meta(), r.Setup().Rules
	if meta.Kind == replay.Autopilot || meta.Kind == replay.TestPlay {
		return nil
	}
	player, err := replay.NewPlayerWithProgress(r, meter.Advance)
	if err != nil {
		return nil
	}
	game := player.Game()
	w := watcher{game: game, progress: Progress{}, corners: map[engine.Cell]bool{}}
	for !player.Done() && meter.Advance(game.Tick(), r.Steps()) == nil {
		w.step(player)
	}
	switch snake := game.Snake(0); {
	case meta.Kind == replay.Versus:
		return ofRound(game, len(meta.Players))
	case r.Setup().IsLevel():
		// A level hands out its apples, so it counts only for its portals.
		return Progress{}.Merged(Progress{portals: w.progress[portals]})
	case rules.Snakes > 1:
		return nil
	default:
		recorded := OfRecord(Record{category.Of(r.Setup(), meta), snake.Apples, snake.Stars, snake.Length, game.ElapsedMillis(), snake.Cause})
		if harmless(rules) {
			return recorded
		}
		return recorded.Merged(w.progress)
	}
}

// ofRound takes the end of a round in which people had the first snakes, and
// rivals the rest. Only rivals count, since anybody can beat a second keyboard.
// An online round names every snake, so it has none: it does not say which was the player.
func ofRound(final *engine.Game, people int) Progress {
	p, rules := Progress{}, final.Rules()
	winner, won := final.Winner()
	for person := range people {
		opponents, cut := 0, 0
		for rival := people; rival < rules.Snakes; rival++ {
			if rules.Team(rival) != rules.Team(person) {
				opponents++
				cut += min(final.CutOffs(person, rival), 1)
			}
		}
		p.note(cutOffs, cut)
		if won && rules.Team(winner) == rules.Team(person) {
			p.note(rivalsBeaten, opponents)
		}
	}
	return p
}

// watcher follows the first snake of a game, for what no record tells.
type watcher struct {
	game     *engine.Game
	progress Progress

	corners map[engine.Cell]bool
	portals int
	// These count since the last left turn, missed star and step away from the tail.
	rightApples, stars, tailSteps int
}

func (w *watcher) step(player *replay.Player) {
	before := w.game.Snake(0)
	heading := w.game.HeadingAfter(0, player.NextTurns()[0])
	star, _ := w.game.Star()
	if turnsLeft(before.Heading, heading) {
		w.rightApples = 0
	}
	for _, event := range player.Step() {
		w.follow(event, star)
	}
	if now := w.game.Snake(0); now.Alive() && now.Head != before.Head {
		w.move(before, now, heading)
	}
}

func turnsLeft(from, to engine.Direction) bool {
	x, y := from.Delta()
	toX, toY := to.Delta()
	return toX == y && toY == -x
}

// follow is given the star as it was before the step.
func (w *watcher) follow(event engine.Event, star engine.Star) {
	switch event.Kind {
	case engine.AteApple:
		w.rightApples++
		w.progress.note(rightApples, w.rightApples)
		if w.game.ElapsedMillis() <= quickMillis {
			w.progress.note(quickApples, w.game.Snake(0).Apples)
		}
	case engine.AteStar:
		w.stars++
		w.progress.note(starsInARow, w.stars)
		if star.StepsLeft <= lateSteps {
			w.progress.note(lateStar, 1)
		}
	case engine.StarExpired:
		w.stars = 0
	}
}

func (w *watcher) move(before, now engine.Snake, heading engine.Direction) {
	size := w.game.Size()
	w.progress.note(length, now.Length)
	if w.tailSteps++; now.Head != before.Tail || now.Length < chaseLength {
		w.tailSteps = 0
	}
	w.progress.note(tailSteps, w.tailSteps)

	ahead := before.Head.Moved(heading)
	ahead = engine.Cell{X: (ahead.X + size.Width) % size.Width, Y: (ahead.Y + size.Height) % size.Height}
	if w.game.Ground(ahead) == engine.PortalGround {
		w.portals++
		w.progress.note(portals, w.portals)
	}
	if w.game.Rules().Edges == engine.Solid && now.Head.X%(size.Width-1) == 0 && now.Head.Y%(size.Height-1) == 0 {
		w.corners[now.Head] = true
		w.progress.note(corners, len(w.corners))
	}
}
