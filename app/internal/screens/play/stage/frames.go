package stage

import (
	"github.com/snake/snake/app/internal/screens/play/stage/gamelog"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/match"
)

// frameFeed carries a source's frames to the parts of a stage, and steering back.
type frameFeed struct {
	stage  *Stage
	source match.Source
	inbox  *match.Mailbox
	shown  match.Frame
	best   int
	// asked is the last turn that each snake was given.
	asked engine.Turns
}

func (f *frameFeed) play(best int, start func(*match.Mailbox) match.Source) {
	f.stop()
	f.clear()
	f.best, f.inbox = best, match.NewMailbox(f.stage.config.Host.Post, f.receive)
	// Where the swap blocks, a posted call can miss the frame that is about to be painted.
	f.stage.view.board.BeforeFrame = f.inbox.Flush
	f.source = start(f.inbox)
}

func (f *frameFeed) stop() {
	if f.source != nil {
		f.source.Close()
	}
	f.stage.view.board.Stop()
}

func (f *frameFeed) clear() {
	f.shown = match.Frame{}
	f.stage.view.clear()
}

// receive divides frames by their rounds.
func (f *frameFeed) receive(frames []match.Frame) {
	beginRound := f.stage.config.BeginRound
	begins := func(was, next match.Frame) bool {
		return beginRound != nil && match.Change{Frame: next, Was: was}.BeginsRound()
	}
	for len(frames) > 0 {
		if begins(f.shown, frames[0]) {
			f.clear()
			beginRound(frames[0].Game)
		}
		end := 1
		for end < len(frames) && !begins(frames[end-1], frames[end]) {
			end++
		}
		f.show(frames[:end])
		frames = frames[end:]
	}
}

// show draws the newest of a game's frames, and acts on every one.
func (f *frameFeed) show(frames []match.Frame) {
	s := f.stage
	s.view.draw(frames[len(frames)-1], s.snakes.Tags)
	for _, frame := range frames {
		change := match.Change{Frame: frame, Was: f.shown}
		f.shown = frame
		s.view.follow(change)
		gamelog.Frame(s.config.Host.Log, change, s.snakes.Main, f.best, s.level)
		s.feedback.React(change, s.snakes.audience())
		s.config.Director.Follow(change)
	}
	s.followPhase()
}

// steer turns the eyes at once: waiting for the source's answer would cost a frame.
func (f *frameFeed) steer(snake int, d engine.Direction) {
	shown := &f.shown
	if shown.Game == nil || !shown.Game.Snake(snake).Alive() {
		return
	}
	f.source.Steer(snake, d)
	if d.Turns(f.course(snake)) {
		f.asked[snake] = d
		if shown.Phase.InPlay() && shown.Gaze[snake] == engine.Straight {
			shown.Gaze[snake] = d
			f.stage.view.draw(*shown, f.stage.snakes.Tags)
		}
	}
	if shown.Phase == match.Waiting {
		f.stage.followPhase() // the snake stays awake for as long as there is input
	}
}

// course returns where a snake will be heading once it has made its queued turns.
func (f *frameFeed) course(snake int) engine.Direction {
	if f.shown.Gaze[snake] != engine.Straight {
		return f.asked[snake]
	}
	return f.shown.Game.Snake(snake).Heading
}
