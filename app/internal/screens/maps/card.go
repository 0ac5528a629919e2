package maps

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/mapcatalog"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/mapedit"
	"github.com/snake/snake/internal/mapfile"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/storage"
)

// actionWidth is the least width of an action's tile, before zoom.
const actionWidth = 52

type card struct {
	*ui.Page
	services
	which   route.MapCard
	item    mapItem
	preview *setupform.Preview
}

// NewCard returns the screen of one map, with all that can be done to it.
func NewCard(host ui.Host, store Store, catalog *mapcatalog.Catalog, which route.MapCard) ui.Screen {
	c := &card{Page: ui.NewPage(host, msg.Text{}), services: services{host, store, catalog}, which: which, preview: setupform.NewPreview()}
	c.SetShowcase(c.preview.Content)
	return c
}

func (c *card) find() (mapItem, bool) {
	if c.which.BuiltIn != "" {
		item, err := c.builtInItem(c.which.BuiltIn)
		return item, err == nil
	}
	own, found := c.catalog.Find(c.which.Own)
	return c.ownItem(own), found
}

func (c *card) Update() {
	style := ui.StyleOf(c.store.Options())
	var found bool
	if c.item, found = c.find(); !found {
		// Another running copy of the game has deleted it.
		c.preview.Set(nil, style, msg.Text{}, msg.Text{})
		c.Menu.Set(ui.Note(msg.MapsDeleted()), kit.NewButton(msg.MapsTitle(), c.host.Back))
		return
	}
	c.SetTitle(c.item.entry.Title())
	if setup, isLevel := c.item.board.LevelSetup(); isLevel {
		c.showLevel(setup, style)
		return
	}
	var game *engine.Game
	if setup, err := c.catalog.Setup(c.item.choice); err == nil {
		game, _ = engine.New(setup) // Play says what is wrong
	}
	c.preview.Set(game, style, setupform.BestHeadline(c.store, c.item.category()), c.features())

	play := kit.NewButton(msg.MapsPlay(), c.play).WithDetail(msg.Join(describe.Mode(c.item.rules.Mode), describe.Twists(c.item.rules.Twists), describe.Pace(c.item.rules))).Primary()
	c.Menu.Set(slices.Concat([]fyne.CanvasObject{play, c.actions()}, c.notes(), c.bests())...)
	c.Content().Refresh() // the preview takes the height that the menu leaves
}

// showLevel has no scores to show, since a level takes no place in any table.
func (c *card) showLevel(setup engine.Setup, style paint.Style) {
	game, _ := engine.New(setup) // a stored level can be played
	c.preview.Set(game, style, describe.GoalKind(setup.Goal.Kind), describe.Goal(setup.Goal))
	play := kit.NewButton(msg.MapsPlay(), func() { c.host.Open(route.Level{Setup: setup}) }).
		WithDetail(msg.Join(describe.Twists(setup.Rules.Twists), describe.Pace(setup.Rules))).Primary()
	c.Menu.Set(append([]fyne.CanvasObject{play, c.actions()}, c.notes()...)...)
	c.Content().Refresh()
}

func (c *card) features() msg.Text {
	phrases := []msg.Text{c.item.features()}
	if c.catalog.AlwaysWraps(c.item.entry) {
		phrases = append(phrases, msg.MapsAlwaysWraps())
	}
	if c.writeState() == storage.Writing {
		phrases = append(phrases, msg.MapsSaving())
	}
	return msg.Join(phrases...)
}

func (c *card) writeState() storage.WriteState {
	if !c.item.entry.IsOwn() {
		return storage.Written
	}
	return c.store.MapState(c.which.Own)
}

func (c *card) actions() fyne.CanvasObject {
	edit := func() { c.edit(route.Editor{From: c.item.board, Of: c.which.Own}) }
	export := actionTile(msg.MapsExport(), icons.Export, c.export)
	tiles := []fyne.CanvasObject{actionTile(msg.MapsEditCopy(), editIcon, edit), export}
	if !c.item.entry.BuiltIn() {
		tiles = []fyne.CanvasObject{
			actionTile(msg.MapsEdit(), editIcon, edit), actionTile(msg.MapsCopy(), copyIcon, c.duplicate),
			actionTile(msg.MapsRename(), renameIcon, c.rename), export, actionTile(msg.MapsDelete(), deleteIcon, c.confirmDelete),
		}
	}
	if c.item.board.Level == nil {
		// The level is a copy, so the map keeps its scores, and the first release still shows it.
		tiles = append(tiles, actionTile(msg.MapsNewLevel(), levelIcon, func() {
			c.edit(route.Editor{From: mapedit.NewLevel(c.item.board, c.item.rules.Edges)})
		}))
	}
	return kit.Grid(actionWidth, tiles...)
}

// notes are what the player should know of the map, gravest first.
func (c *card) notes() (notes []fyne.CanvasObject) {
	add := func(tone kit.Tone, text msg.Text) {
		notes = append(notes, kit.NewParagraph(kit.Caption.In(tone).Aligned(fyne.TextAlignLeading), text))
	}
	if c.writeState() == storage.WriteFailed {
		add(kit.Danger, msg.MapsCannotStore())
	}
	for _, warning := range c.catalog.Warnings(c.which.Own) {
		add(kit.Gold, warning)
	}
	if copies := c.catalog.Copies(c.item.entry); len(copies) > 0 {
		add(kit.Muted, msg.MapsSharesScores(msg.Verbatim(copies[0].Map.Name)))
	}
	return notes
}

// bests lists the map's best score in each kind of game.
func (c *card) bests() (lines []fyne.CanvasObject) {
	for _, table := range c.store.Tables() {
		category := table.Category
		if category.Map != c.item.entry.Content || !category.Date.IsZero() {
			continue
		}
		if lines == nil {
			lines = append(lines, ui.Section(msg.MapsBestsHeading()))
		}
		lines = append(lines, kit.NewStat(msg.Number(c.store.Best(category)), describe.Game(category.Rules(), "", category.Size)))
	}
	return lines
}

// play also makes this the map of the main menu's Play, once the game starts.
func (c *card) play() {
	choice := c.item.choice
	if setup, err := c.catalog.Setup(choice); c.succeeded(err) {
		c.host.Start(route.Solo{Setup: setup, Choice: &choice})
	}
}

// succeeded tells the player of an error, if there is one.
func (c *card) succeeded(err error) bool {
	if err != nil {
		c.host.Toast(explain.Error(err))
	}
	return err == nil
}

func (c *card) export() {
	if data, err := mapfile.Encode(c.item.board); c.succeeded(err) {
		c.host.SaveFile(c.item.board.Name+mapfile.Extension, data)
	}
}

// duplicate turns the card to the copy, which is what the player will edit.
func (c *card) duplicate() {
	if id, err := c.catalog.Create(c.item.board); c.succeeded(err) {
		c.which.Own = id
		c.Update()
		c.host.Toast(msg.MapsCopied())
	}
}

func (c *card) rename() {
	c.host.Prompt(ui.Prompt{Title: msg.MapsRenameTitle(), Hint: msg.MapsRenameHint(), Text: c.item.board.Name, Accept: func(text string) (err error) {
		m := c.item.board
		if m.Name, err = c.catalog.CheckName(text, c.which.Own); err == nil {
			err = c.catalog.Put(c.which.Own, m)
		}
		c.Update()
		return err
	}})
}

func (c *card) confirmDelete() {
	c.host.Ask(ui.Question{
		Title: msg.MapsDeleteTitle(c.item.entry.Title()), Text: msg.MapsDeleteText(),
		Answers: []ui.Answer{{Label: msg.MapsDeleteRefuse()}, {Label: msg.MapsDeleteConfirm(), Do: func() {
			c.catalog.Delete(c.which.Own)
			c.host.Back()
		}}},
	})
}
