package apptest

import (
	"time"

	"github.com/google/uuid"

	"github.com/snake/snake/app/internal/profile"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/storage"
)

// AddGame stores a game on the default board, given up after so many apples.
func (p *Player) AddGame(mode engine.Mode, apples int) {
	setup := engine.Setup{Rules: engine.DefaultRules(), Map: engine.OpenMap(engine.Size{Width: 20, Height: 20}), Seed: 1}
	setup.Rules.Mode = mode
	p.addGame(setup, replay.Meta{}, apples)
}

// AddDaily is [Player.AddGame] for the challenge of some days ago, and returns the score.
func (p *Player) AddDaily(daysAgo, apples int) int {
	date := ui.DateOf(time.Now().AddDate(0, 0, -daysAgo))
	return p.addGame(daily.Setup(date), replay.Meta{Kind: replay.Daily, Date: date}, apples)
}

// AddMedal stores a daily game that is given up as soon as it has a medal, and returns the score.
func (p *Player) AddMedal(challenge daily.Challenge, medal daily.Medal) int {
	return p.giveUp(p.PlayFor(challenge, medal))
}

// PlayFor returns a daily game that has just reached a medal.
func (p *Player) PlayFor(challenge daily.Challenge, medal daily.Medal) *replay.Recorder {
	target := challenge.Targets()[medal]
	return p.playUntil(challenge.Setup(), replay.Meta{Kind: replay.Daily, Date: challenge.Date}, func(s engine.Snake) bool { return s.Score >= target })
}

func (p *Player) addGame(setup engine.Setup, meta replay.Meta, apples int) int {
	return p.giveUp(p.playUntil(setup, meta, func(s engine.Snake) bool { return s.Apples >= apples }))
}

func (p *Player) playUntil(setup engine.Setup, meta replay.Meta, enough func(engine.Snake) bool) *replay.Recorder {
	meta.ID, meta.StartedUnix = uuid.New(), time.Now().Unix()
	recorder, err := replay.Record(setup, meta)
	if err != nil {
		p.T.Fatal(err)
	}
	game, rival := recorder.Game(), bot.NewRival(bot.Sharp, 1)
	for !game.Over() && !enough(game.Snake(0)) {
		recorder.Step(engine.Turns{rival.Turn(game, 0)})
	}
	return recorder
}

func (p *Player) giveUp(recorder *replay.Recorder) int {
	game := recorder.Game()
	recorder.Quit()
	p.Profile.Finish(recorder.Replay(), game, nil)
	p.Wait(time.Second) // so that the games have an order
	return game.Snake(0).Score
}

// Wait lets time pass without the frames in between, which suits hours.
func (p *Player) Wait(d time.Duration) {
	time.Sleep(d)
	p.App.Settle()
}

// ShowAlone fills the window with a screen that a test has built on a store of its own.
func (p *Player) ShowAlone(screen ui.Screen) {
	screen.(ui.Updater).Update()
	size := p.Window.Canvas().Size()
	p.Window.SetContent(screen.Content())
	p.Resize(size.Width, size.Height)
}

// RebuildingStore is a player's data, 42% of the way through rebuilding its scores.
type RebuildingStore struct{ *profile.Profile }

// Rebuilding implements [ui.Rebuilder].
func (RebuildingStore) Rebuilding() (float64, bool) { return 0.42, true }

// FullStore is a player's data, none of which could be written.
type FullStore struct{ *profile.Profile }

// OptionsState implements [ui.StoredOptions].
func (FullStore) OptionsState() storage.WriteState { return storage.WriteFailed }

// AnyWriteFailed is always true.
func (FullStore) AnyWriteFailed() bool { return true }

// GameState reports the same for every game.
func (FullStore) GameState(storage.GameID) storage.WriteState { return storage.WriteFailed }

type exportCounter struct {
	ui.Files
	exports *int
}

func (c exportCounter) Export() { *c.exports++ }

// CheckOffersExport builds a screen on a [FullStore], and expects it to say so and to lead to Export.
func (p *Player) CheckOffersExport(build func(ui.Host, FullStore) ui.Screen) {
	p.T.Helper()
	Want(p, "a warning while all is stored", p.Sees("Not stored"), false)
	host, exports := p.Host, 0
	host.Files = exportCounter{host.Files, &exports}
	p.ShowAlone(build(host, FullStore{p.Profile}))
	p.CheckFit("the offer to export")
	p.Tap("Not stored")
	Want(p, "exports", exports, 1)
}

// CheckStill expects that the screen on show asks for no frames once it has appeared.
func (p *Player) CheckStill() {
	p.T.Helper()
	p.App.Pass(time.Second)
	Want(p, "animating", p.App.Animating(), false)
}
