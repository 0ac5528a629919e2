package menu

import (
	"cmp"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

// controls are all that the menu offers, before they are laid out.
type controls struct {
	// cards are the ways to play, the main one first. ways holds them in a column.
	cards []*kit.Card
	ways  fyne.CanvasObject
	// tiles lead to the other screens. extras holds them, and the rarer links.
	tiles  []*kit.Tile
	extras fyne.CanvasObject
}

func (s *screen) newControls() controls {
	saved := s.store.Saved()
	play, journey, daily, together := s.playCard(), s.journeyCard(), s.dailyCard(), s.multiplayerCard()
	c := controls{cards: []*kit.Card{play, journey, daily, together}, tiles: s.tiles()}
	var ways []fyne.CanvasObject
	if saved != nil {
		c.cards = append([]*kit.Card{s.continueCard(saved)}, c.cards...)
		ways = append(ways, c.cards[0])
	}
	c.cards[0].Primary()
	c.ways = kit.Column(append(ways, kit.Split(play, msg.MenuSetup(), icons.Sliders, s.opener(route.Setup)), journey, daily, together)...)

	c.extras = kit.Column(
		kit.Row(c.tiles[0], c.tiles[1], c.tiles[2], c.tiles[3]),
		ui.ExportOffer(s.host, s.store.AnyWriteFailed()),
		kit.Row(
			ui.Link(s.host, msg.MenuHelp(), route.Help).WithCenteredIcon(icons.Question).Quiet(),
			ui.Link(s.host, msg.MenuAutopilot(), route.Autopilot{}).WithCenteredIcon(icons.Robot).Quiet()))
	return c
}

func (s *screen) opener(to route.Route) func() { return func() { s.host.Open(to) } }

func (s *screen) continueCard(saved *replay.Replay) *kit.Card {
	return kit.NewCard(msg.MenuContinue(), icons.Resume, func() { s.host.Start(route.Continue{}) }).
		WithNote(cmp.Or(describe.Daily(ui.ChallengeOf(saved)), describe.Setup(saved.Setup()))).
		WithBadge(msg.MenuPoints(saved.Score(0)))
}

func (s *screen) playCard() *kit.Card {
	choice := s.store.Options().Solo
	card := kit.NewCard(msg.MenuPlay(), kit.PlayIcon, s.play).WithNote(s.catalog.Describe(choice))
	setup, err := s.catalog.Setup(choice)
	if _, rebuilding := s.store.Rebuilding(); err != nil || rebuilding {
		return card
	}
	if best := s.store.Best(storage.CategoryOf(setup, replay.Meta{})); best > 0 {
		card.WithBadge(msg.MenuBest(msg.Number(best)))
	}
	return card
}

func (s *screen) play() {
	setup, err := s.catalog.Setup(s.store.Options().Solo)
	if err != nil {
		s.host.Open(route.Setup) // which says what is wrong
		return
	}
	s.host.Start(route.Solo{Setup: setup})
}

func (s *screen) multiplayerCard() *kit.Card {
	where := msg.MenuTogetherOnline()
	if s.store.Options().Server == "" {
		where = msg.MenuTogetherHere()
	}
	return kit.NewCard(msg.MenuMultiplayer(), icons.TwoHeads, s.opener(route.Multiplayer{})).WithNote(where)
}

func (s *screen) tiles() []*kit.Tile {
	tile := func(label msg.Text, icon kit.Icon, to route.Route) *kit.Tile {
		return kit.NewTile(label, kit.NewDrawing(icon), s.opener(to))
	}
	maps := tile(msg.MenuMaps(), icons.Brick, route.Maps{})
	if _, unsaved := s.store.Draft(); unsaved {
		maps.WithNote(msg.MenuUnsaved())
	}
	return []*kit.Tile{
		tile(msg.MenuRecords(), icons.Records, route.Scores),
		maps,
		tile(msg.MenuLooks(), icons.Head(ui.StyleOf(s.store.Options()).Snakes[0]), route.Looks),
		tile(msg.MenuSettings(), icons.Gear, route.Settings),
	}
}
