// Package looks is the screen that chooses a theme and a snake.
package looks

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/reward"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/achievement"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/storage"
)

// tileWidth is the least that shows a tile's name, before zoom.
const tileWidth = 61

// Store is what the screen needs of a player's data.
type Store interface {
	ui.StoredOptions
	Achievements() achievement.Progress
}

type screen struct {
	*ui.Page
	host    ui.Host
	options Store
	preview fyne.CanvasObject
}

// New returns the looks screen.
func New(host ui.Host, options Store) ui.Screen {
	s := &screen{Page: ui.NewPage(host, msg.LooksTitle()), host: host, options: options}
	s.preview = newPreview(s.style)
	s.SetAside(s.preview)
	return s
}

func (s *screen) Update() {
	colors := s.style().Theme.Colors()
	s.Menu.Set(
		ui.ExportOffer(s.host, s.options.OptionsState() == storage.WriteFailed),
		s.themes(),
		ui.ShownIf(len(colors) > 1, choices(s, msg.LooksColor(), colors, func(skin *paint.Skin) *paint.Color { return &skin.Color }, drawColor)),
		choices(s, msg.LooksHead(), paint.Heads(), func(skin *paint.Skin) *paint.Head { return &skin.Head }, drawHead),
		choices(s, msg.LooksBody(), paint.Bodies(), func(skin *paint.Skin) *paint.Body { return &skin.Body }, drawBody),
		choices(s, msg.LooksFood(), paint.Foods(), func(skin *paint.Skin) *paint.Food { return &skin.Food }, drawFood),
		kit.Tall(0),
		ui.OptionSwitch(s.options, msg.LooksGridLines(), icons.Grid, func(o *storage.Options) *bool { return &o.GridLines }))
	s.preview.Refresh()
}

func (s *screen) style() paint.Style { return ui.StyleOf(s.options.Options()) }

// skin returns the player's, with the default for any shape that this version does not know.
func (s *screen) skin() paint.Skin {
	o := s.options.Options()
	return paint.Skin{
		Head:  known(paint.Heads(), paint.Head(o.Head)),
		Body:  known(paint.Bodies(), paint.Body(o.Body)),
		Food:  known(paint.Foods(), paint.Food(o.Food)),
		Color: paint.Color(o.Color),
	}
}

func known[T comparable](all []T, stored T) T { return all[max(slices.Index(all, stored), 0)] }

func (s *screen) store(theme *paint.Theme, skin paint.Skin) {
	ui.Change(s.options, func(o *storage.Options) {
		o.Theme, o.Color = storage.ThemeID(theme.ID), storage.ColorID(skin.Color)
		o.Head, o.Body, o.Food = storage.HeadID(skin.Head), storage.BodyID(skin.Body), storage.FoodID(skin.Food)
	})
}

func (s *screen) themes() fyne.CanvasObject {
	var tiles []fyne.CanvasObject
	for _, theme := range paint.Themes() {
		skin := s.skinFor(theme)
		picture := kit.NewDrawing(func(p *paint.Pen) { drawTheme(p, paint.NewStyle(theme, skin)) })
		tiles = append(tiles, kit.NewTile(theme.Title(), picture, func() { s.store(theme, skin) }).WithSelected(theme == s.style().Theme))
	}
	return kit.Column(ui.Section(msg.LooksTheme()), kit.Grid(tileWidth, tiles...))
}

// skinFor brings a theme's own shapes along, unless the player has chosen others.
func (s *screen) skinFor(theme *paint.Theme) paint.Skin {
	skin, usual, suited := s.skin(), s.style().Theme.Skin, theme.Skin
	if usual.Color, suited.Color = skin.Color, skin.Color; skin == usual {
		return suited
	}
	return skin
}

// part is a head, body, food or color.
type part interface {
	~string
	Title() msg.Text
}

// choices shows each value of one part of the skin as it would look with the others.
func choices[T part](s *screen, title msg.Text, all []T, field func(*paint.Skin) *T, draw func(*paint.Pen, paint.Style)) fyne.CanvasObject {
	theme, present, progress := s.style().Theme, s.skin(), s.options.Achievements()
	var tiles []fyne.CanvasObject
	for _, value := range all {
		skin := present
		*field(&skin) = value
		picture := func(p *paint.Pen) { draw(p, paint.NewStyle(theme, skin)) }
		var look reward.Look
		*field(&look) = value
		chosen := value == known(all, *field(&present))
		if prize, ok := reward.For(look); ok && !chosen && !prize.Earned(progress) {
			tiles = append(tiles, s.lockedTile(value.Title(), picture, prize, progress))
		} else {
			tiles = append(tiles, kit.NewTile(value.Title(), kit.NewDrawing(picture), func() { s.store(theme, skin) }).WithSelected(chosen))
		}
	}
	return kit.Column(ui.Section(title), kit.Grid(tileWidth, tiles...))
}

func drawHead(p *paint.Pen, style paint.Style) { p.HeadIcon(style.Snakes[0], style.Theme) }

// drawColor puts a coil behind the head, since some colors differ most at the tail.
func drawColor(p *paint.Pen, style paint.Style) {
	p.Arc(paint.Point{Y: 0.02}, 0.39, 0.17, -0.3, math.Pi+0.6).Fill(style.Snakes[0].Colors.Tail)
	p.Placed(paint.Point{Y: -0.04}, 0, 0.9, func() { drawHead(p, style) })
}

func drawFood(p *paint.Pen, style paint.Style) { p.Food(style.Food, style.Theme) }

// drawBody shows the middle of a long snake, so that the pattern is large.
func drawBody(p *paint.Pen, style paint.Style) {
	const length, shown = 9, 3
	p.Placed(paint.Point{}, 0, min(p.Width()/shown/0.92, 0.7), func() { p.SampleSnake(style.Snakes[0], length, engine.Right, style.Theme) })
}

// drawTheme draws a scrap of board with a head and its food.
func drawTheme(p *paint.Pen, style paint.Style) {
	theme, width := style.Theme, min(p.Width(), 2)
	p.Box(paint.Point{}, width, 1, 0.2).Fill(theme.Border)
	p.Box(paint.Point{}, width-0.1, 0.9, 0.15).Fill(theme.Floor[0])
	cell := min(width/3.5, 0.5)
	p.Placed(paint.Point{X: -0.55 * cell}, 0, cell, func() { p.SampleSnake(style.Snakes[0], 2, engine.Right, theme) })
	p.Placed(paint.Point{X: 1.05 * cell}, 0, cell, func() { p.Food(style.Food, theme) })
}
