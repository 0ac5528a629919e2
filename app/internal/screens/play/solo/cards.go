package solo

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/screens/play/internal/twistintro"
	"github.com/snake/snake/app/internal/screens/play/stage/card"
	"github.com/snake/snake/app/internal/share"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/leaderboard"
	"github.com/snake/snake/internal/scoring"
	"github.com/snake/snake/storage"
)

type cardKind uint8

const (
	twistsCard cardKind = iota
	pauseCard
	restartCard
	resultCard
)

// cards are those of one game.
type cards struct {
	screen *screen
	kind   cardKind
	// shown is what the card on show was made from.
	shown  cardFacts
	result storage.Result
	// finishing is set once the player has ended the game in order to see its result.
	finishing bool
}

// cardFacts are all that can change while a card is on show.
type cardFacts struct {
	warning msg.Text
	written bool
	result  storage.Result
	best    int
	// bestGame is the game to race, and is zero if its replay is not kept.
	bestGame storage.GameID
	name     string
	// submit is the label of that button, and is empty without a server.
	submit msg.Text
}

func (c *cards) showing(kind cardKind) bool { return c.screen.Cards().IsOpen() && c.kind == kind }

// introduceTwists explains those that are new to the player. The first move
// takes its card away, as its button does.
func (c *cards) introduceTwists() {
	s := c.screen
	if unmet := twistintro.Unmet(s.store, s.route.Setup.Rules); unmet != 0 {
		c.kind = twistsCard
		s.Cards().Show(twistintro.Card(unmet, s.Style(), s.Cards().Dismiss))
		twistintro.Meet(s.store, unmet)
	}
}

func (c *cards) show(kind cardKind) {
	c.kind = kind
	if c.shown = c.facts(); kind == resultCard {
		c.screen.ShowResult(c.build())
	} else {
		c.screen.Cards().Show(c.build())
	}
}

// update remakes the card on show only if it would differ, since that repaints.
func (c *cards) update() {
	if !c.screen.Cards().IsOpen() || c.kind == twistsCard {
		return
	}
	if facts := c.facts(); facts != c.shown {
		c.shown = facts
		c.screen.Cards().Replace(c.build())
	}
}

func (c *cards) facts() cardFacts {
	s, game := c.screen, c.screen.Frame().Replay
	facts := cardFacts{warning: s.saver.warning()}
	if c.kind != resultCard {
		return facts
	}
	if c.result.Pending {
		c.result = s.store.ResultOf(game.Meta().ID)
	}
	options := s.store.Options()
	facts.written, facts.result, facts.name = s.saver.written(), c.result, options.Name
	category := storage.CategoryOf(game.Setup(), game.Meta())
	facts.best = s.store.Best(category)
	if top := s.store.Top(category); Saves(s.route.Kind) && len(top) > 0 && top[0].HasReplay {
		facts.bestGame = top[0].ID
	}
	if scoring.TakesPlace(game) && s.store.Sender().Ranks(leaderboard.Category(category)) {
		facts.submit = cmp.Or(c.entry().Status(), msg.PlaySubmit())
	}
	return facts
}

func (c *cards) build() card.Card {
	built := [...]func() card.Card{pauseCard: c.pause, restartCard: c.restart, resultCard: c.gameOver}[c.kind]()
	if warning := c.shown.warning; !warning.IsEmpty() && c.kind != restartCard {
		words := kit.NewParagraph(kit.Caption.In(kit.Danger).Aligned(fyne.TextAlignLeading), warning)
		built.Rows = slices.Insert(built.Rows, 0, fyne.CanvasObject(kit.Row(words, kit.NewButton(msg.PlayExport(), c.screen.host.Export))))
	}
	return built
}

func (c *cards) pause() card.Card {
	s := c.screen
	first := []*kit.Button{kit.NewButton(msg.PlayRestart(), s.restart)}
	if s.saver.canSave(s.Frame()) {
		first = append(first, kit.NewButton(msg.PlaySave(), func() { s.saver.saveAndTell(s.Frame()) }))
	}
	if game := s.Frame().Game; game.Rules().Twists.Has(engine.Zen) && game.Tick() > 0 {
		first = append(first, kit.NewButton(msg.PlayFinish(), func() {
			c.finishing = true
			s.Match().Quit()
		}))
	}
	return s.PauseCard(first, []*kit.Button{c.exit()})
}

func (c *cards) restart() card.Card {
	s, game := c.screen, c.screen.Frame().Replay
	note, confirm := msg.PlayGameEnds(), kit.NewButton(msg.PlayRestart(), s.restart)
	if scoring.TakesPlace(game) {
		note = msg.PlayGameEndsAndCounts(msg.Number(game.Score(0)))
	}
	if s.host.Devices.Last().IsKeys() {
		confirm.WithDetail(ui.BindingsOf(s.store.Options()).KeyFor(input.Restart).Cap())
	}
	return card.Card{
		Title: msg.PlayRestartQuestion(), Note: note,
		Primary: kit.NewButton(msg.PlayKeepPlaying(), s.Match().Resume), Others: [][]*kit.Button{{confirm}},
	}
}

func (c *cards) gameOver() card.Card {
	s, final := c.screen, c.screen.Frame()
	over := card.Result(final, s.Style())
	over.Score.Rank, over.Score.Split = c.result.Rank, s.splits.latest(final.Game).summary()
	if s.ghost != nil {
		s.opponent.Judge(&over, final.Game)
	} else if over.Score.Verdict, over.Score.Good = c.verdict(); over.Score.Good {
		over.Emblem = card.Trophy
	}
	if buttons := c.entryButtons(); len(buttons) > 0 {
		over.Rows = append(over.Rows, kit.Row(buttons...))
	}
	over.Primary = kit.NewButton(msg.PlayPlayAgain(), s.restart)
	others := []*kit.Button{ui.Link(s.host, msg.PlayReplay(), route.Watch{Replay: final.Replay, Player: c.shown.name})}
	switch {
	case s.route.Kind == replay.Daily:
		s.target.showMedal(&over)
		others = append(others, ui.CopyResultButton(s.host, ui.ChallengeOf(final.Replay), over.Score.Points), c.exit())
	case Saves(s.route.Kind):
		others = append(others, ui.Link(s.host, msg.PlayChangeGame(), route.Setup), c.exit())
	case s.route.Kind == replay.Ghost && !s.route.Pasted:
		others = append(others, c.exit(), kit.NewButton(msg.PlayMenu(), s.host.Home))
	default:
		others = append(others, c.exit())
	}
	// The way out comes first, since a very low window has room for only one row.
	over.Others = [][]*kit.Button{others, c.races()}
	return over
}

// races returns the ways to a race: against the player's best, and against a friend.
func (c *cards) races() (buttons []*kit.Button) {
	s := c.screen
	if best := c.shown.bestGame; best != (storage.GameID{}) {
		buttons = append(buttons, kit.NewButton(msg.ChallengeRaceBest(), func() {
			if ghost, err := s.store.LoadReplay(best); err != nil {
				s.host.Toast(explain.Error(err))
			} else {
				s.host.Open(route.Race(ghost))
			}
		}))
	}
	return append(buttons, share.CopyButton(s.host, s.store, s.Frame().Replay))
}

func (c *cards) verdict() (text msg.Text, good bool) {
	switch target := c.screen.target; {
	case c.result.NewBest:
		return msg.PlayNewBest(), true
	case !target.ranked:
		return unranked(c.screen.Frame().Replay), false
	case c.result.Pending || !target.known:
		return msg.PlayRankPending(), false
	default:
		return msg.PlayBest(msg.Number(c.shown.best)), false
	}
}

func (c *cards) exit() *kit.Button {
	label := msg.PlayMenu()
	switch to := c.screen.route; {
	case to.Kind == replay.TestPlay:
		label = msg.PlayEditor()
	case to.Kind == replay.Ghost && !to.Pasted:
		label = msg.CommonBack()
	}
	return kit.NewButton(label, c.screen.leave)
}
