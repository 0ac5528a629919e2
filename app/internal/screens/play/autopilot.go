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
	"github.com/snake/snake/sounds"
	"github.com/snake/snake/widgets"
)

// autopilot directs a game that plays itself.
type autopilot struct {
	*stage
	store Store
	setup engine.Setup
	hud   *widgets.HUD
	pace  *pace
}

// NewAutopilot returns the screen of a game that the computer has begun.
func NewAutopilot(host ui.Host, store Store) (ui.Screen, error) {
	a := &autopilot{store: store, setup: showcase(store.Options().Solo.Size), hud: widgets.NewHUD()}
	a.stage = newStage(host, store, a, a.hud)
	a.pace = newPace(func(rate match.Rate) { a.local.SetRate(rate) }, 50, 100, 200, 400, 800, 3200)
	a.setFooter(kit.Flow(a.pace.button, kit.NewButton(msg.TODO("Close"), host.Back)))
	a.caption.set(msg.Join(msg.TODO(unranked(replay.Autopilot)), ui.SizeName(a.setup.Map.Size)).String())
	if err := a.begin(); err != nil {
		return nil, err
	}
	return a, nil
}

// showcase is the open board nearest the player's own that the autopilot can fill.
func showcase(size engine.Size) engine.Setup {
	rules := engine.DefaultRules()
	rules.Speed = engine.MaxSpeed
	even := engine.Size{Width: size.Width + size.Width%2, Height: size.Height + size.Height%2}
	return engine.Setup{Rules: rules, Map: engine.OpenMap(even)}
}

func (a *autopilot) begin() error {
	a.setup.Seed = a.store.DrawSeed()
	pilot, err := bot.NewAutopilot(a.setup)
	if err != nil {
		return err
	}
	recorder, err := replay.Record(a.setup, newMeta(replay.Autopilot))
	if err != nil {
		return err
	}
	a.startLocal(match.Config{Recorder: recorder, Bots: [engine.MaxSnakes]bot.Bot{pilot}, Opening: match.Running})
	a.pace.shift(0)
	return nil
}

func (a *autopilot) again() {
	a.local.Quit()
	if err := a.begin(); err != nil {
		a.host.Toast(explain.Error(err))
	}
}

func (a *autopilot) follow(was match.Frame) {
	a.hud.Set(a.readout("GOAL", a.setup.Map.Size.Area()-engine.StartLength))
	a.followLocal(a.store, was)
	switch {
	case a.entered(match.Paused, was):
		a.showMenu(kit.NewLine(kit.Heading, msg.TODO("Paused")), kit.NewButton(msg.TODO("Resume"), a.local.Resume), kit.Row(a.muteButton(), kit.NewButton(msg.TODO("Close"), a.host.Back)))
	case a.entered(match.Over, was):
		a.store.Finish(a.frame.Replay, a.frame.Game, a.overLogger())
		if _, won := a.frame.Game.Winner(); won {
			a.celebrate(sounds.Win)
		}
		if a.frame.Game.Snake(0).Cause != engine.Quit {
			verdict := kit.NewLine(kit.Caption, msg.Join(msg.TODO(fmt.Sprintf("%d steps", a.frame.Game.Tick())), msg.TODO(unranked(replay.Autopilot))))
			a.showMenu(append(a.summary(verdict, 0), kit.NewButton(msg.TODO("Again"), a.again),
				kit.Row(ui.Link(a.host, msg.TODO("Replay"), route.Watch{Replay: a.frame.Replay}), kit.NewButton(msg.TODO("Close"), a.host.Back)))...)
		}
	}
}

func (a *autopilot) interrupt() { a.togglePause() }

// Handle implements [ui.Screen].
func (a *autopilot) Handle(command input.Command) bool {
	a.catchUp()
	dx, dy := command.Heading().Delta()
	switch {
	case command.Verb == input.Restart:
		a.again()
	case a.pauses(command):
		a.interrupt()
	case a.menu == nil && dx != dy:
		a.pace.shift(dx - dy)
	default:
		return a.menuKey(command)
	}
	return true
}

// Close implements [ui.Closer].
func (a *autopilot) Close() {
	a.local.Quit()
	a.stop()
}
