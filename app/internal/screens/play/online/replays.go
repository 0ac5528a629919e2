package online

import (
	"slices"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/wire"
)

// replaysOffered is the most rounds that fit in a question on a phone.
const replaysOffered = 5

// replays holds those of the latest rounds of the match on show.
type replays struct {
	rounds []roundReplay
	// round is the number of the one on show.
	round int
	// logOver is set from the end of a round until its replay has come.
	logOver func(path string)
}

type roundReplay struct {
	number int
	replay *replay.Replay
}

func (r *replays) beginRound(number int) {
	r.giveUp()
	r.round = number
	r.rounds = slices.DeleteFunc(r.rounds, func(old roundReplay) bool { return old.number >= number })
}

// giveUp logs the end of a round without its replay.
func (r *replays) giveUp() {
	if r.logOver != nil {
		r.logOver("")
		r.logOver = nil
	}
}

// keepReplay takes the replay of a round that is over, which comes just after
// its last step. It is stored if the player took part.
func (s *screen) keepReplay() {
	l, r, final := s.session.Lobby, &s.replays, s.Frame().Game
	switch {
	case r.logOver == nil:
	case !l.Extended, final.Tick() == 0:
		r.giveUp()
	case l.Replay != nil:
		r.rounds = append(r.rounds[max(len(r.rounds)-replaysOffered+1, 0):], roundReplay{r.round, l.Replay})
		if s.mine != wire.None {
			s.store.Finish(l.Replay, final, r.logOver)
			r.logOver = nil
		}
		r.giveUp()
	}
}

func (s *screen) chooseReplay() {
	var answers []ui.Answer
	for _, round := range slices.Backward(s.replays.rounds) {
		watch := func() { s.host.Open(route.Watch{Replay: round.replay, Style: new(s.Style())}) }
		answers = append(answers, ui.Answer{Label: msg.PlayRound(msg.Number(round.number)), Do: watch})
	}
	if len(answers) == 1 {
		answers[0].Do()
		return
	}
	s.host.Ask(ui.Question{Title: msg.PlayReplay(), Answers: append(answers, ui.Answer{Label: msg.CommonCancel()})})
}
