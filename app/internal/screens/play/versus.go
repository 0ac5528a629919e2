package play

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/sounds"
	"github.com/snake/snake/widgets"
)

// versus directs a match between people and rivals on this device.
type versus struct {
	*stage
	store Store
	game  route.Versus
	tally *widgets.Tally
	local *match.Local

	round int
	wins  [engine.MaxSnakes]int
}

// NewVersus returns the screen of a match, counting in its first round.
func NewVersus(host ui.Host, store Store, game route.Versus) (ui.Screen, error) {
	v := &versus{store: store, game: game, tally: widgets.NewTally()}
	v.stage = newStage(host, store, v, v.tally)
	v.setStyle(v.style.WithPeople(game.People))
	v.tags = peopleNames(game.People)
	switch {
	case game.People == 1:
		v.steerByTouch(0)
	case game.People == 2 && (ui.HasTouch() || store.Options().Pad):
		// Fyne follows only one drag at a time, so two people cannot both swipe.
		for n := range game.People {
			v.addPad(n).Tint = &v.style.Outfits[n].Coat
		}
	}
	return v, v.beginRound()
}

func peopleNames(people int) []string {
	if people == 1 {
		return []string{"You"}
	}
	names := make([]string, people)
	for n := range names {
		names[n] = fmt.Sprintf("Player %d", n+1)
	}
	return names
}

func (v *versus) beginRound() error {
	setup, meta := v.game.Setup, newMeta(replay.Versus)
	setup.Seed, meta.Players = rand.Uint64(), v.tags
	// Everyone moves on one start each round, in case a map favors one.
	starts := setup.Map.Starts[:setup.Rules.Snakes]
	shift := v.round % len(starts)
	setup.Map.Starts = slices.Concat(starts[shift:], starts[:shift])
	recorder, err := replay.Record(setup, meta)
	if err != nil {
		return err
	}
	config := match.Config{Recorder: recorder, Opening: match.Counting}
	for n := v.game.People; n < setup.Rules.Snakes; n++ {
		config.Bots[n] = bot.NewRival(v.game.Strength, setup.Seed+uint64(n))
	}
	v.round++
	v.caption.Set(ui.Join(fmt.Sprintf("Round %d", v.round), ui.DescribeSetup(setup)))
	v.local = match.Start(config, v.mailbox())
	v.source = v.local
	return nil
}

func (v *versus) playOn() {
	if slices.Max(v.wins[:]) >= match.RoundsToWin {
		v.round, v.wins = 0, [engine.MaxSnakes]int{}
	}
	if err := v.beginRound(); err != nil {
		v.host.Toast(ui.Sentence(err))
	}
}

func (v *versus) follow(was match.Frame) {
	v.store.SetPlaying(v.frame.Phase == match.Running || v.frame.Phase == match.Counting)
	v.countIn(was)
	switch {
	case v.entered(match.Paused, was):
		v.showMenu(
			kit.NewLine(kit.Heading, "Paused"),
			kit.NewButton("Resume", v.local.Resume),
			kit.Row(v.muteButton(), kit.NewButton("End match", v.host.Home)))
	case v.entered(match.Over, was):
		v.finishRound()
	}
	v.tally.Set(v.standings(v.tags, v.wins[:], match.RoundsToWin))
}

func (v *versus) finishRound() {
	v.store.Finish(v.frame.Replay, v.frame.Game, v.overLogger())
	title, next := "A draw", "Next round"
	if winner, ok := v.frame.Game.Winner(); ok {
		v.wins[winner]++
		prize := "round"
		if v.wins[winner] == match.RoundsToWin {
			prize, next = "match", "Rematch"
		}
		title = victory(snakeName(v.tags, winner), prize)
		if prize == "match" && v.isPerson(winner) {
			v.celebrate(sounds.Win)
		}
	}
	v.showMenu(
		kit.Lines(kit.NewLine(kit.Heading, title), ui.Note(roundNote(v.frame.Game))),
		kit.NewButton(next, v.playOn),
		kit.Row(
			ui.Link(v.host, "Replay", route.Watch{Replay: v.frame.Replay}),
			ui.Link(v.host, "Change game", route.Multiplayer),
			kit.NewButton("Menu", v.host.Home)))
	v.raiseGuard()
}

func (v *versus) interrupt() { v.togglePause(v.local) }

// Key implements [ui.Screen]. A match is not saved, so Esc pauses before it leaves.
func (v *versus) Key(command input.Command) bool {
	leaves := command.Verb == input.Leave || command.Verb == input.SystemBack
	stopped := v.frame.Phase == match.Paused || v.frame.Phase == match.Over
	switch {
	case v.frame.Game == nil:
	case !stopped && v.steerHand(command):
	case !stopped && command.Shortcut && v.game.People > 1:
		// A stray finger must not pause or mute the round for everyone.
	case stopped && leaves:
		v.host.Home()
	case v.frame.Phase == match.Over && command.Verb == input.Restart:
		v.playOn()
	case v.frame.Phase != match.Over && (leaves || pauses(command)):
		v.interrupt()
	default:
		return v.menuKey(command)
	}
	return true
}

func (v *versus) steerHand(command input.Command) bool {
	snake, d := command.Hand, command.Direction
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

// SetSeen implements [ui.Attentive].
func (v *versus) SetSeen(seen bool) {
	if !seen {
		v.local.Pause()
	}
}

// Close implements [ui.Closer].
func (v *versus) Close() {
	v.stop()
	v.store.SetPlaying(false)
}
