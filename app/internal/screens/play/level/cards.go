package level

import (
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/screens/play/internal/twistintro"
	"github.com/snake/snake/app/internal/screens/play/stage/card"
	"github.com/snake/snake/app/internal/share"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/journey"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/storage"
)

// finishTime is how long a finished level stays in view before its card comes.
const finishTime = 700 * time.Millisecond

type cardKind uint8

const (
	twistsCard cardKind = iota
	pauseCard
	stuckCard
	failureCard
	finishCard
)

// cards are those of one game.
type cards struct {
	screen *screen
	kind   cardKind

	// The rest is for the card of a finished level.
	stars       *starShow
	openedWorld msg.Text
	written     storage.WriteState
}

func (c *cards) showing(kind cardKind) bool { return c.screen.Cards().IsOpen() && c.kind == kind }

// introduceTwists explains those that are new to the player. The first move
// takes its card away, as its button does.
func (c *cards) introduceTwists() {
	s := c.screen
	if unmet := twistintro.Unmet(s.store, s.level.setup.Rules); unmet != 0 {
		c.kind = twistsCard
		intro := twistintro.Card(unmet, s.Style(), s.Cards().Dismiss)
		intro.Rows = append(intro.Rows, ui.Note(describe.Goal(s.level.setup.Goal)))
		s.Cards().Show(intro)
		twistintro.Meet(s.store, unmet)
	}
}

func (c *cards) show(kind cardKind) {
	switch c.kind = kind; kind {
	case pauseCard:
		c.screen.Cards().Show(c.pause())
	case stuckCard:
		c.screen.Cards().Show(c.stuck())
	default:
		c.screen.ShowResult(c.failure())
	}
}

func (c *cards) showFinish(stars engine.Stars, openedWorld msg.Text) {
	s, motion := c.screen, !c.screen.Style().ReduceMotion
	c.kind, c.openedWorld, c.written = finishCard, openedWorld, s.store.LevelState(s.level.number)
	c.stars = startStars(s.host, stars.Count(), finishTime, motion)
	s.Cards().ShowAfter(c.finish(), finishTime, motion)
}

// update follows the writing of a level's stars.
func (c *cards) update() {
	s := c.screen
	if written := s.store.LevelState(s.level.number); c.showing(finishCard) && written != c.written {
		c.written = written
		s.Cards().Replace(c.finish())
	}
}

// stop ends the arrival of any stars.
func (c *cards) stop() {
	if c.stars != nil {
		c.stars.stop()
	}
}

func (c *cards) pause() card.Card {
	s := c.screen
	first := []*kit.Button{c.retry(), c.askStuck()}
	if number := s.level.number; s.store.Levels()[number].Stars > 0 {
		first = append(first, kit.NewButton(msg.JourneyBestRun(), func() { s.watch(s.store.LevelReplay(number)) }))
	}
	paused := s.PauseCard(first, []*kit.Button{c.exit()})
	paused.Note = msg.Lines(paused.Note, describe.Goal(s.level.setup.Goal))
	return paused
}

func (c *cards) failure() card.Card {
	s, final := c.screen, c.screen.Frame()
	failed := card.Result(final, s.Style())
	if s.level.setup.Goal.Kind == engine.Duel && !final.Game.Snake(0).Cause.IsCrash() {
		failed.Title, failed.Emblem = msg.JourneyRivalWon(), card.Head(s.Style().Snakes[1])
	}
	failed.Score, failed.Note = nil, msg.Lines(describe.Goal(s.level.setup.Goal), s.level.hint, s.level.verdict(final.Game))
	failed.Primary, failed.Others = c.retry(), [][]*kit.Button{{c.askStuck(), c.replay(), c.exit()}}
	return failed
}

func (c *cards) stuck() card.Card {
	s := c.screen
	pace := kit.NewButton(msg.JourneySlowDown(), s.toggleSlowed).WithNote(msg.JourneySlowDownNote()).WithIcon(func(pen *paint.Pen) { pen.ItemIcon(engine.SnailItem, s.Style()) })
	if s.level.setup.Slowed {
		pace = kit.NewButton(msg.JourneyFullSpeed(), s.toggleSlowed).WithIcon(icons.Bolt)
	}
	rows := []fyne.CanvasObject{pace}
	if level, ok := journey.LevelAt(s.level.number); ok {
		if proof, err := level.Proof(); err == nil {
			rows = append(rows, ui.Link(s.host, msg.JourneySolution(), route.Watch{Replay: proof}).WithNote(msg.PlaySteps(proof.Steps())).WithIcon(icons.Replay))
		}
	}
	if next := s.level.number + 1; s.level.earns() && next <= journey.LevelCount && !ui.JourneyProgress(s.store.Levels()).IsOpen(next) {
		rows = append(rows, kit.NewButton(msg.JourneySkip(), s.skip).WithNote(msg.JourneySkipNote()).WithIcon(icons.Flag))
	}
	return card.Card{Title: msg.JourneyStuck(), Rows: rows, Others: [][]*kit.Button{{kit.NewButton(msg.CommonBack(), c.closeStuck)}}}
}

// closeStuck goes back to the card that led there.
func (c *cards) closeStuck() {
	if c.screen.Frame().Phase == match.Paused {
		c.show(pauseCard)
		return
	}
	c.kind = failureCard
	c.screen.Cards().Show(c.failure())
}

func (c *cards) finish() card.Card {
	s, l := c.screen, c.screen.level
	finished := card.Card{Crest: c.stars.content, Title: l.title, Note: msg.Lines(l.limit(), l.verdict(s.Frame().Game)), Rows: []fyne.CanvasObject{starRows(s.Frame().Game)}}
	if !c.openedWorld.IsEmpty() {
		finished.Note = msg.Lines(finished.Note, msg.JourneyWorldOpen(c.openedWorld))
	}
	if l.earns() && c.written != storage.Written {
		finished.Rows = append(finished.Rows, c.unsaved())
	}
	others := []*kit.Button{c.retry(), c.replay(), c.exit()}
	switch {
	case l.earns() && l.number == journey.LevelCount:
		finished.Primary = kit.NewButton(msg.JourneyFinale(), s.next)
	case l.number > 0 && l.number < journey.LevelCount:
		finished.Primary = kit.NewButton(msg.JourneyNextLevel(), s.next)
	default:
		finished.Primary, others = others[0], others[1:]
	}
	var races []*kit.Button
	if l.earns() {
		races = append(races, kit.NewButton(msg.ChallengeRaceBest(), s.raceBest).Quiet())
	}
	finished.Others = [][]*kit.Button{others, append(races, share.CopyButton(s.host, s.store, s.Frame().Replay).Quiet())}
	return finished
}

func (c *cards) unsaved() fyne.CanvasObject {
	warning := msg.PlayStillSaving()
	if c.written == storage.WriteFailed {
		warning = msg.PlayCannotSave()
	}
	return kit.Row(kit.NewParagraph(kit.Caption.In(kit.Danger).Aligned(fyne.TextAlignLeading), warning), kit.NewButton(msg.PlayExport(), c.screen.host.Export))
}

func (c *cards) retry() *kit.Button { return kit.NewButton(msg.JourneyRetry(), c.screen.retry) }

func (c *cards) askStuck() *kit.Button {
	return kit.NewButton(msg.JourneyStuck(), func() { c.show(stuckCard) })
}

func (c *cards) replay() *kit.Button {
	return kit.NewButton(msg.PlayReplay(), func() { c.screen.watch(c.screen.Frame().Replay, nil) })
}

func (c *cards) exit() *kit.Button {
	label := msg.CommonBack()
	switch l := c.screen.level; {
	case l.number > 0:
		label = msg.JourneyTitle()
	case l.testPlay:
		label = msg.PlayEditor()
	}
	return kit.NewButton(label, c.screen.leave)
}
