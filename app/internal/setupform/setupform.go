// Package setupform holds the controls that choose a game, for every screen that
// offers them.
package setupform

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/mapcatalog"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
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
func Solo(host ui.Host, options ui.Options, maps *mapcatalog.Catalog) Form {
	return Form{
		Host: host, Catalog: maps,
		Get: func() storage.Choice { return options.Options().Solo },
		Set: func(choice storage.Choice) {
			ui.Change(options, func(o *storage.Options) { o.Solo = choice })
		},
	}
}

// options binds a list of values to one field of the choice.
func options[T comparable](f Form, label string, values []T, name func(T) string, field func(*storage.Choice) *T) *kit.Choice {
	get := func() T {
		choice := f.Get()
		return *field(&choice)
	}
	return kit.NewOptions(msg.TODO(label), values, msg.TODOName(name), get, func(value T) {
		choice := f.Get()
		*field(&choice) = value
		f.Set(choice)
	})
}

// Game returns the controls for all the rules and the map.
func (f Form) Game() []fyne.CanvasObject {
	controls := []fyne.CanvasObject{
		options(f, "Mode", engine.Modes(), ui.Named,
			func(c *storage.Choice) *engine.Mode { return &c.Rules.Mode }),
		options(f, "Map", f.Catalog.IDs(), func(id maps.ID) string { return ui.Capital(f.Catalog.Name(id)) },
			func(c *storage.Choice) *maps.ID { return &c.Map }),
		f.difficulty(),
	}
	if f.Get().Rules.Mode != engine.Rush {
		controls = append(controls, f.speed())
	}
	return append(append(controls, f.Board()...),
		options(f, "Apples", []int{1, 3, 5}, strconv.Itoa, func(c *storage.Choice) *int { return &c.Rules.Apples }))
}

// Board returns the controls for the edges and, unless the map has its own, the size.
func (f Form) Board() []fyne.CanvasObject {
	controls := []fyne.CanvasObject{
		options(f, "Edges", []engine.Edges{engine.Solid, engine.Wrap}, ui.Named,
			func(c *storage.Choice) *engine.Edges { return &c.Rules.Edges }),
	}
	if _, fixed := f.Catalog.Fixed(f.Get().Map); fixed {
		return controls
	}
	return append(controls, f.Size()...)
}

// Size returns the controls for the size of the board.
func (f Form) Size() []fyne.CanvasObject {
	return []fyne.CanvasObject{
		options(f, "Size", presetSizes(), sizeName, func(c *storage.Choice) *engine.Size { return &c.Size }),
		f.side("Width", func(s *engine.Size) *int { return &s.Width }),
		f.side("Height", func(s *engine.Size) *int { return &s.Height }),
	}
}

func (f Form) difficulty() *kit.Choice {
	get := func() engine.Difficulty { return f.Get().Rules.Difficulty() }
	return kit.NewOptions(msg.TODO("Difficulty"), []engine.Difficulty{engine.Easy, engine.Normal, engine.Hard}, ui.DifficultyName, get,
		func(d engine.Difficulty) {
			choice := f.Get()
			choice.Rules = choice.Rules.With(d)
			f.Set(choice)
		})
}

func (f Form) speed() *kit.Choice {
	return kit.NewChoice(msg.TODO("Speed"), msg.TODOValue(func() string { return strconv.Itoa(int(f.Get().Rules.Speed)) }), func(by int) {
		choice := f.Get()
		choice.Rules.Speed = min(max(choice.Rules.Speed+engine.Speed(by), 0), engine.MaxSpeed)
		f.Set(choice)
	})
}

func (f Form) side(label string, field func(*engine.Size) *int) *kit.Choice {
	get := func() int {
		size := f.Get().Size
		return *field(&size)
	}
	return Side(f.Host, label, get, func(cells int) {
		choice := f.Get()
		*field(&choice.Size) = cells
		f.Set(choice)
	})
}

// Side returns the control for one side of a board, which can be stepped or typed.
func Side(host ui.Host, label string, get func() int, set func(int)) *kit.Choice {
	limits := fmt.Sprintf("from %d to %d", engine.MinSide, engine.MaxSide)
	value := func() string { return strconv.Itoa(get()) }
	accept := func(text string) error {
		cells, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || cells < engine.MinSide || cells > engine.MaxSide {
			return errors.New("type a whole number " + limits)
		}
		set(cells)
		return nil
	}
	step := func(by int) { set(min(max(get()+by, engine.MinSide), engine.MaxSide)) }
	return kit.NewChoice(msg.TODO(label), msg.TODOValue(value), step).WithEditor(func() {
		host.Prompt(ui.Prompt{Title: msg.TODO(label), Hint: msg.TODO("Cells, " + limits), Text: value(), Numeric: true, Accept: accept})
	})
}

// Launch returns the button that starts the chosen game. If the game cannot
// be played it says why, and where it can it offers the size that fits.
func (f Form) Launch(label string, start func(engine.Setup)) fyne.CanvasObject {
	choice := f.Get()
	setup, err := f.Catalog.Setup(choice)
	if err == nil {
		return kit.NewButton(msg.TODO(label), func() { start(setup) })
	}
	if small, ok := errors.AsType[*maps.TooSmallError](err); ok {
		return kit.NewButton(msg.TODO("Use "+ui.SizeName(small.Smallest).String()+", which fits"), func() {
			choice.Size = small.Smallest
			f.Set(choice)
		})
	}
	return kit.NewButton(msg.TODO(label), func() { f.Host.Toast(explain.Error(err)) })
}
