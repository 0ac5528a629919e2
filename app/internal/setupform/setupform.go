// Package setupform holds the controls that choose a game, for every screen that
// offers them.
package setupform

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/mapcatalog"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/storage"
)

// Form edits a choice of game that is kept elsewhere.
type Form struct {
	Host    ui.Host
	Catalog *mapcatalog.Catalog
	Get     func() storage.Choice
	Set     func(storage.Choice)
}

// Solo returns a form for the last solo game.
func Solo(host ui.Host, options ui.Options, catalog *mapcatalog.Catalog) Form {
	return Form{
		Host: host, Catalog: catalog,
		Get: func() storage.Choice { return options.Options().Solo },
		Set: func(choice storage.Choice) {
			ui.Change(options, func(o *storage.Options) { o.Solo = choice })
		},
	}
}

func (f Form) change(edit func(*storage.Choice)) {
	choice := f.Get()
	edit(&choice)
	f.Set(choice)
}

// stepper binds a list of values to one field of the choice.
func stepper[T comparable](f Form, label msg.Text, values []T, name func(T) msg.Text, field func(*storage.Choice) *T) *kit.Choice {
	get := func() T {
		choice := f.Get()
		return *field(&choice)
	}
	return kit.NewOptions(label, values, name, get, func(value T) {
		f.change(func(c *storage.Choice) { *field(c) = value })
	})
}

// Board returns the pictures of the sizes and a switch for the edges, with a
// note if the chosen map takes no notice of them.
func (f Form) Board(style paint.Style) []fyne.CanvasObject {
	wraps := kit.NewSwitch(msg.SetupWrapSwitch(), func() bool { return f.Get().Rules.Edges == engine.Wrap }, func(on bool) {
		f.change(func(c *storage.Choice) {
			if c.Rules.Edges = engine.Solid; on {
				c.Rules.Edges = engine.Wrap
			}
		})
	})
	controls := []fyne.CanvasObject{tiles{f, style}.sizes(), wraps.WithIcon(wrapIcon)}
	if entry, found := f.Catalog.Chosen(f.Get()); found && !entry.BuiltIn() {
		note := msg.SetupOwnSize(entry.Title())
		if f.Catalog.AlwaysWraps(entry) {
			note = msg.SetupOwnSizeAndEdges(entry.Title())
		}
		controls = append(controls, ui.Note(note))
	}
	return controls
}

// Size returns the controls for the size of the board.
func (f Form) Size() []fyne.CanvasObject {
	return append([]fyne.CanvasObject{
		stepper(f, msg.SetupSize(), presetSizes(), sizeName, func(c *storage.Choice) *engine.Size { return &c.Size }),
	}, f.sides()...)
}

var bothEdges = []engine.Edges{engine.Solid, engine.Wrap}

func edgesName(edges engine.Edges) msg.Text {
	if edges == engine.Wrap {
		return msg.SetupWrap()
	}
	return msg.SetupSolid()
}

func (f Form) edges() *kit.Choice {
	return stepper(f, msg.SetupEdges(), bothEdges, edgesName, func(c *storage.Choice) *engine.Edges { return &c.Rules.Edges })
}

func (f Form) apples(firstRulesOnly bool) *kit.Choice {
	counts := slices.DeleteFunc(engine.AppleCounts(), func(count int) bool {
		return firstRulesOnly && engine.Rules{Apples: count}.Version() > engine.RulesVersion
	})
	return stepper(f, msg.SetupApples(), counts, msg.Number, func(c *storage.Choice) *int { return &c.Rules.Apples })
}

func (f Form) speed() *kit.Choice {
	return kit.NewChoice(msg.SetupSpeed(), func() msg.Text { return msg.Number(int(f.Get().Rules.Speed)) }, func(by int) {
		f.change(func(c *storage.Choice) { c.Rules.Speed = min(max(c.Rules.Speed+engine.Speed(by), 0), engine.MaxSpeed) })
	})
}

func (f Form) sides() []fyne.CanvasObject {
	return []fyne.CanvasObject{
		f.side(msg.SetupWidth(), func(s *engine.Size) *int { return &s.Width }),
		f.side(msg.SetupHeight(), func(s *engine.Size) *int { return &s.Height }),
	}
}

// side returns the control for one side of a board, which can be stepped or typed.
func (f Form) side(label msg.Text, field func(*engine.Size) *int) *kit.Choice {
	least, most := msg.Number(engine.MinSide), msg.Number(engine.MaxSide)
	get := func() int {
		size := f.Get().Size
		return *field(&size)
	}
	set := func(cells int) { f.change(func(c *storage.Choice) { *field(&c.Size) = cells }) }
	accept := func(text string) error {
		cells, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || cells < engine.MinSide || cells > engine.MaxSide {
			return msg.Error(msg.SetupSideRefused(least, most))
		}
		set(cells)
		return nil
	}
	step := func(by int) { set(min(max(get()+by, engine.MinSide), engine.MaxSide)) }
	return kit.NewChoice(label, func() msg.Text { return msg.Number(get()) }, step).WithEditor(func() {
		f.Host.Prompt(ui.Prompt{Title: label, Hint: msg.SetupSideHint(least, most), Text: strconv.Itoa(get()), Numeric: true, Accept: accept})
	})
}
