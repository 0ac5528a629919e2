// Package twists is the screen that switches twists on and off, and shows each in play.
package twists

import (
	"math/rand/v2"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/mapcatalog"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
)

// tileWidth, before zoom, makes four columns on a phone.
const tileWidth = 68

// Player is what the screen needs of a player's data.
type Player interface {
	ui.Options
	DrawSeed() uint64
}

type screen struct {
	*ui.Page
	host    ui.Host
	player  Player
	catalog *mapcatalog.Catalog
	game    route.Twists
	demo    *demo
	tiles   map[kit.Item]engine.Twist
	// shown is the twist that the demonstration is of.
	shown engine.Twist
}

// New returns the picker of twists.
func New(host ui.Host, player Player, catalog *mapcatalog.Catalog, game route.Twists) ui.Screen {
	s := &screen{Page: ui.NewPage(host, msg.TwistpickerTitle()), host: host, player: player, catalog: catalog, game: game}
	s.demo = newDemo(ui.StyleOf(player.Options()))
	s.demo.board.Keys = s.host.Keyboard // Tab or a click gives it Fyne's focus, and with that the keys
	s.SetShowcase(s.demo.content)
	s.shown = first(s.chosen())
	return s
}

func first(twists engine.Twists) engine.Twist {
	for twist := range twists.All() {
		return twist
	}
	return engine.Bricks
}

func (s *screen) chosen() engine.Twists { return s.game.Get().Rules.Twists }

func (s *screen) choose(twists engine.Twists) {
	choice := s.game.Get()
	choice.Rules.Twists = twists
	s.game.Set(choice)
	s.Update()
}

func (s *screen) Update() {
	style, chosen, refusal := ui.StyleOf(s.player.Options()), s.chosen(), s.refusals()
	isNew := s.tiles == nil
	s.tiles = map[kit.Item]engine.Twist{}
	var tiles []fyne.CanvasObject
	for _, twist := range engine.AllTwists() {
		picture := twistPicture(twist, style, !chosen.Has(twist) && refusal(chosen.With(twist)) != nil)
		tile := kit.NewTile(describe.Twist(twist), picture, func() { s.toggle(twist) }).WithSelected(chosen.Has(twist))
		tiles, s.tiles[tile] = append(tiles, tile), twist
	}
	tiles = append(tiles,
		kit.NewTile(msg.TwistpickerNone(), kit.NewDrawing(drawNone), func() { s.choose(0) }).WithSelected(chosen == 0),
		kit.NewTile(msg.TwistpickerSurprise(), kit.NewDrawing(drawDie), s.surprise))

	finish := kit.NewButton(msg.CommonDone(), s.host.Back)
	if s.game.Start != nil {
		finish = kit.NewButton(s.game.StartLabel, s.game.Start)
	}
	s.Menu.SetWithFooter([]fyne.CanvasObject{kit.Grid(tileWidth, tiles...)}, finish.Primary())
	if isNew {
		s.Menu.Focus(s.Menu.Items()[s.shown])
	}
	s.demonstrate(s.shown)
}

// refusals returns a function that says why the game cannot have some twists, or nil if it can.
func (s *screen) refusals() func(engine.Twists) error {
	choice := s.game.Get()
	choice.Rules.Twists = 0
	setup, unplayable := s.catalog.Setup(choice)
	return func(twists engine.Twists) error {
		if choice.Rules.Twists, setup.Rules.Twists = twists, twists; unplayable != nil {
			return choice.Rules.Validate() // the setup screen says what is wrong with the map
		}
		_, err := engine.New(setup)
		return err
	}
}

// demonstrate shows a twist in play, with the reason if it cannot be had.
func (s *screen) demonstrate(twist engine.Twist) {
	s.shown = twist
	// A chosen twist is not blamed for another that the map refuses.
	wanted := s.chosen().With(twist)
	if s.chosen().Has(twist) {
		wanted = engine.TwistsOf(twist)
	}
	var reason msg.Text
	if err := s.refusals()(wanted); err != nil {
		reason = explain.Error(err)
	}
	s.demo.show(twist, reason)
}

func (s *screen) toggle(twist engine.Twist) {
	s.shown = twist
	switch chosen := s.chosen(); {
	case chosen.Has(twist):
		s.choose(chosen.Without(twist))
	case s.refusals()(chosen.With(twist)) == nil:
		s.choose(chosen.With(twist))
	default:
		s.demonstrate(twist)
	}
}

func (s *screen) surprise() {
	mix := randomMix(rand.New(rand.NewPCG(s.player.DrawSeed(), 0)), s.chosen(), s.refusals())
	s.shown = first(mix)
	s.choose(mix)
}

// randomMix returns two or three twists that go together, none of them in
// present. It leaves out Zen, whose games are not ranked.
func randomMix(rng *rand.Rand, present engine.Twists, refusal func(engine.Twists) error) (mix engine.Twists) {
	all, wanted := engine.AllTwists(), 2+rng.IntN(2)
	for _, at := range rng.Perm(len(all)) {
		if twist := all[at]; wanted > 0 && twist != engine.Zen && !present.Has(twist) && refusal(mix.With(twist)) == nil {
			mix, wanted = mix.With(twist), wanted-1
		}
	}
	return mix
}

// Handle lets the demonstration follow the focus.
func (s *screen) Handle(command input.Command) bool {
	was := s.Menu.Focused()
	used := s.Page.Handle(command)
	if twist, onTile := s.tiles[s.Menu.Focused()]; onTile && s.Menu.Focused() != was {
		s.demonstrate(twist)
	}
	return used
}

// SetSeen implements [ui.VisibilityListener].
func (s *screen) SetSeen(seen bool) { s.demo.setSeen(seen) }

// Release implements [ui.Releaser].
func (s *screen) Release() { s.demo.board.Release() }
