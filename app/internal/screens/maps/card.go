package maps

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/mapcatalog"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/mapfile"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

type card struct {
	library
	which   route.MapCard
	shown   exhibit
	preview *setupform.Preview
}

// NewCard returns the screen of one map, with all that can be done to it.
func NewCard(host ui.Host, store Store, maps *mapcatalog.Catalog, which route.MapCard) ui.Screen {
	c := &card{library: library{ui.NewPage(host, msg.Text{}), host, store, maps}, which: which, preview: setupform.NewPreview()}
	c.SetShowcase(c.preview.Content)
	return c
}

func (c *card) find() (exhibit, bool) {
	if c.which.BuiltIn != "" {
		e, err := builtInExhibit(c.which.BuiltIn, c.store.Options().Solo.Size)
		return e, err == nil
	}
	own, found := c.catalog.Find(c.which.Own)
	return ownExhibit(own), found
}

func (c *card) Update() {
	options := c.store.Options()
	var found bool
	if c.shown, found = c.find(); !found {
		// Another running copy of the game has deleted it.
		c.preview.Set(nil, ui.StyleOf(options), "", "")
		c.Menu.Set(ui.Note(msg.TODO("This map has been deleted.")), kit.NewButton(msg.TODO("Maps"), c.host.Back))
		return
	}
	c.SetTitle(msg.TODO(c.shown.title()))
	c.illustrate(options)

	rules := options.Solo.Rules
	content := []fyne.CanvasObject{kit.NewButton(msg.TODO("Play"), c.play).WithDetail(msg.Join(msg.TODO(ui.Named(rules.Mode)), ui.Pace(rules)))}
	content = append(content, c.warnings()...)
	export := kit.NewButton(msg.TODO("Export"), c.export)
	if c.shown.builtIn() {
		content = append(content, kit.Row(kit.NewButton(msg.TODO("Edit a copy"), func() { c.edit(route.Editor{From: c.shown.Map}) }), export))
	} else {
		edit := func() { c.edit(route.Editor{From: c.shown.Map, Of: c.which.Own}) }
		content = append(content,
			kit.Row(kit.NewButton(msg.TODO("Edit"), edit), kit.NewButton(msg.TODO("Copy"), c.duplicate)),
			kit.Row(kit.NewButton(msg.TODO("Rename"), c.rename), export, kit.NewButton(msg.TODO("Delete"), c.confirmDelete)))
	}
	c.Menu.Set(append(content, c.bests()...)...)
}

func (c *card) setup() (engine.Setup, error) {
	rules := c.store.Options().Solo.Rules
	m, err := maps.Seat(c.shown.Map, rules.Edges, 1)
	return engine.Setup{Rules: rules, Map: m}, err
}

func (c *card) illustrate(options storage.Options) {
	headline := "No score yet"
	if best := c.store.Best(c.shown.category(options.Solo.Rules)); best > 0 {
		headline = fmt.Sprintf("Best %d", best)
	}
	var game *engine.Game
	if setup, err := c.setup(); err == nil {
		game, _ = engine.New(setup) // Play says what is wrong
	}
	c.preview.Set(game, ui.StyleOf(options), headline, c.shown.features())
}

func (c *card) warnings() (lines []fyne.CanvasObject) {
	font := kit.Caption.In(kit.Gold).Aligned(fyne.TextAlignLeading)
	for _, warning := range c.catalog.Warnings(c.which.Own) {
		lines = append(lines, kit.NewParagraph(font, warning))
	}
	return lines
}

// bests lists the map's best score in each kind of game.
func (c *card) bests() (lines []fyne.CanvasObject) {
	for _, table := range c.store.Tables() {
		if table.Category.Map != c.shown.id || !table.Category.Date.IsZero() {
			continue
		}
		if lines == nil {
			lines = append(lines, ui.Section(msg.TODO("BEST SCORES")))
		}
		lines = append(lines, kit.NewStat(msg.TODO(strconv.Itoa(c.store.Best(table.Category))), ui.DescribeCategory(table.Category, "")))
	}
	return lines
}

// play also makes this the map that the main menu's Play starts.
func (c *card) play() {
	setup, err := c.setup()
	if err != nil {
		c.host.Toast(explain.Error(err))
		return
	}
	ui.Change(c.store, func(o *storage.Options) {
		if _, anySize := c.shown.id.BuiltIn(); anySize {
			o.Solo.Size = c.shown.Size
		}
		o.Solo.Map = c.shown.id
	})
	c.host.Start(route.Solo{Setup: setup})
}

func (c *card) export() {
	data, err := mapfile.Encode(c.shown.Map)
	if err != nil {
		c.host.Toast(explain.Error(err))
		return
	}
	c.host.SaveFile(c.shown.Name+mapfile.Extension, data)
}

// duplicate turns the card to the copy, which is what the player will edit.
func (c *card) duplicate() {
	id, err := c.catalog.Create(c.shown.Map)
	if err != nil {
		c.host.Toast(explain.Error(err))
		return
	}
	c.which.Own = id
	c.Update()
	c.host.Toast(msg.TODO("This is the copy."))
}

func (c *card) rename() {
	c.host.Prompt(ui.Prompt{Title: msg.TODO("Rename the map"), Hint: msg.TODO("It keeps its scores"), Text: c.shown.Name, Accept: func(text string) (err error) {
		m := c.shown.Map
		if m.Name, err = c.catalog.CheckName(text, c.which.Own); err == nil {
			err = c.catalog.Put(c.which.Own, m)
		}
		c.Update()
		return err
	}})
}

func (c *card) confirmDelete() {
	c.host.Ask(ui.Question{
		Title: msg.TODO("Delete “" + c.shown.Name + "”?"), Text: msg.TODO("The map goes for good. Its scores and replays stay."),
		Answers: []ui.Answer{{Label: msg.TODO("Keep it")}, {Label: msg.TODO("Delete the map"), Do: func() {
			c.catalog.Delete(c.which.Own)
			c.host.Back()
		}}},
	})
}
