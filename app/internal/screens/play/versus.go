package play

import (
	"fmt"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/rounds"
	"github.com/snake/snake/sounds"
	"github.com/snake/snake/widgets"
)

// versus directs a match between people and rivals on this device.
type versus struct {
	*stage
	store Store
	game  route.VersusGame
	tally *widgets.Tally

	series rounds.Series
}

// NewVersus returns the screen of a match, counting in its first round.
func NewVersus(host ui.Host, store Store, game route.VersusGame) (ui.Screen, error) {
	v := &versus{store: store, game: game, tally: widgets.NewTally()}
	v.stage = newStage(host, store, v, v.tally)
	v.dressPeople(peopleNames(game.People))
	switch {
	case game.People == 1:
		v.steerByTouch(0)
	case game.People == 2 && (ui.HasTouch() || store.Options().Pad):
		// Fyne follows only one drag at a time, so two people cannot both swipe.
		for n := range game.People {
			v.addPad(n).Tint = &v.style.Snakes[n].Colors
		}
	}
	if err := v.beginRound(); err != nil {
		return nil, err
	}
	return v, nil
}

func peopleNames(people int) []string {
	if people == 1 {
		return []string{you}
	}
	names := make([]string, people)
	for n := range names {
		names[n] = fmt.Sprintf("Player %d", n+1)
	}
	return names
}

func (v *versus) beginRound() error {
	setup, meta := v.series.Next(v.game.Setup), newMeta(replay.Versus)
	setup.Seed, meta.Players = v.store.DrawSeed(), v.tags
	recorder, err := replay.Record(setup, meta)
	if err != nil {
		return err
	}
	config := match.Config{Recorder: recorder, Opening: match.Counting}
	for n := v.game.People; n < setup.Rules.Snakes; n++ {
		config.Bots[n] = bot.NewRival(v.game.Strength, setup.Seed+uint64(n))
	}
	v.caption.set(msg.Join(msg.TODO(fmt.Sprintf("Round %d", v.series.Round())), ui.DescribeSetup(setup)).String())
	v.startLocal(config)
	return nil
}

func (v *versus) playOn() {
	if v.series.Decided() {
		v.series = rounds.Series{}
	}
	if err := v.beginRound(); err != nil {
		v.host.Toast(explain.Error(err))
	}
}

func (v *versus) follow(was match.Frame) {
	v.followLocal(v.store, was)
	switch {
	case v.entered(match.Paused, was):
		v.showMenu(
			kit.NewLine(kit.Heading, msg.TODO("Paused")),
			kit.NewButton(msg.TODO("Resume"), v.local.Resume),
			kit.Row(v.muteButton(), kit.NewButton(msg.TODO("End match"), v.host.Home)))
	case v.entered(match.Over, was):
		v.finishRound()
	}
	v.tally.Set(v.standings(v.tags, v.series.Wins(), rounds.ToWin))
}

func (v *versus) finishRound() {
	v.store.Finish(v.frame.Replay, v.frame.Game, v.overLogger())
	title, next := "A draw", "Next round"
	if winner, ok := v.series.Finish(v.frame.Game); ok {
		prize := "round"
		if v.series.Decided() {
			prize, next = "match", "Rematch"
		}
		title = victory(snakeName(v.tags, winner), v.game.People == 1 && v.isPerson(winner), prize)
		if v.series.Decided() && v.isPerson(winner) {
			v.celebrate(sounds.Win)
		}
	}
	v.showMenu(
		kit.Lines(kit.NewLine(kit.Heading, msg.TODO(title)), ui.Note(msg.TODO(roundNote(v.frame.Game)))),
		kit.NewButton(msg.TODO(next), v.playOn),
		kit.Row(
			ui.Link(v.host, msg.TODO("Replay"), route.Watch{Replay: v.frame.Replay}),
			ui.Link(v.host, msg.TODO("Change game"), route.VersusSetup),
			kit.NewButton(msg.TODO("Menu"), v.host.Home)))
	v.raiseGuard()
}

func (v *versus) interrupt() { v.togglePause() }

// AskBeforeLeaving implements [ui.LeaveGuard], since a match is not saved.
func (v *versus) AskBeforeLeaving(leave func()) (ui.Question, bool) {
	return ui.Question{Title: msg.TODO("End the match?"), Text: msg.TODO("The rounds won so far are not kept."), Answers: []ui.Answer{
		{Label: msg.TODO("Keep playing")}, {Label: msg.TODO("End match"), Do: leave},
	}}, v.series.AtStake()
}

// Handle implements [ui.Screen]. Esc pauses before it leaves.
func (v *versus) Handle(command input.Command) bool {
	v.catchUp()
	switch {
	case !v.stopped() && v.steerHand(command):
	case command.Shortcut && v.game.People > 1 && (!v.stopped() || v.guard != nil):
		// A stray finger must not pause, mute or end the match for everyone.
	case v.pauses(command), command.Leaves() && !v.stopped():
		v.interrupt()
	case command.Leaves():
		v.host.Home()
	case v.frame.Phase == match.Over && command.Verb == input.Restart:
		v.playOn()
	default:
		return v.menuKey(command)
	}
	return true
}

func (v *versus) steerHand(command input.Command) bool {
	snake, d := command.Player, command.Direction
	if v.game.People == 1 {
		snake, d = 0, command.Heading()
	}
	if d == engine.Straight || snake >= v.game.People {
		return false
	}
	if !command.Repeat {
		v.steer(snake, d)
	}
	return true
}

// Close implements [ui.Closer].
func (v *versus) Close() {
	v.stop()
	v.store.SetPlaying(false)
}
