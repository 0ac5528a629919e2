package editor

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/mapedit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

// goalCard sets a level's goal and rules. Each change takes effect at once.
type goalCard struct {
	*card
	host  ui.Host
	draft *mapedit.Draft
	// changed follows each change, and done closes the card.
	changed, done func()
}

func (s *screen) openGoalCard() {
	c := &goalCard{card: newCard(ui.NewMenu(s.host)), host: s.host, draft: s.draft, done: s.closeCard}
	c.update = c.fill
	c.changed = func() {
		s.changed()
		c.fill()
		s.content.Refresh()
	}
	c.fill()
	s.openCard(c.card)
}

func (c *goalCard) change(edit func(*mapedit.Settings)) {
	settings := c.draft.Settings()
	edit(&settings)
	c.draft.Configure(settings)
	c.changed()
}

func (c *goalCard) fill() {
	form := setupform.Form{
		Host: c.host,
		Get: func() storage.Choice {
			return storage.Choice{Rules: c.draft.Settings().Rules, Size: c.draft.Size(), Map: maps.ID(maps.Open)}
		},
		Set: func(choice storage.Choice) { c.change(func(s *mapedit.Settings) { s.Rules = choice.Rules }) },
	}
	twists := ui.Link(c.host, msg.SetupTwists(), route.Twists{Get: form.Get, Set: form.Set}).
		WithDetail(cmp.Or(describe.Twists(form.Get().Rules.Twists), msg.SetupNoTwists()))
	c.menu.SetWithFooter(slices.Concat(c.goal(), []fyne.CanvasObject{twists}, form.ExactRules(), []fyne.CanvasObject{
		c.number(msg.EditorLength(), engine.StartLength, 1, func(s *mapedit.Settings) *int { return &s.Length }), c.seed(),
	}), kit.NewButton(msg.CommonDone(), c.done).Primary())
}

// goal returns the kind of goal, and the controls that this kind has a use for.
func (c *goalCard) goal() []fyne.CanvasObject {
	const stepsAtOnce = 5
	count, par := func(s *mapedit.Settings) *int { return &s.Count }, func(s *mapedit.Settings) *int { return &s.Par }
	kind := c.draft.Settings().Goal
	controls := []fyne.CanvasObject{kit.NewOptions(msg.EditorGoal(), engine.GoalKinds(), describe.GoalKind,
		func() engine.GoalKind { return c.draft.Settings().Goal },
		func(kind engine.GoalKind) { c.change(func(s *mapedit.Settings) { *s = s.WithGoal(kind) }) })}
	switch kind {
	case engine.Survive:
		return append(controls, c.number(msg.EditorSteps(), 1, stepsAtOnce, count), c.number(msg.EditorParApples(), 0, 1, par))
	case engine.Eat:
		controls = append(controls, c.number(msg.EditorToEat(), 0, 1, count))
	case engine.Duel:
		controls = append(controls, c.number(msg.EditorToEat(), 0, 1, count), setupform.Strength(
			func() bot.Strength { return bot.Strength(c.draft.Settings().Rival) },
			func(strength bot.Strength) { c.change(func(s *mapedit.Settings) { s.Rival = uint8(strength) }) }))
	}
	return append(controls, c.number(msg.EditorParSteps(), 0, stepsAtOnce, par))
}

// number returns the control for one of a goal's numbers, which can be stepped or typed.
func (c *goalCard) number(label msg.Text, least, stride int, field func(*mapedit.Settings) *int) *kit.Choice {
	get := func() int {
		settings := c.draft.Settings()
		return max(*field(&settings), least)
	}
	set := func(value int) { c.change(func(s *mapedit.Settings) { *field(s) = value }) }
	shown := func() msg.Text {
		if get() == 0 {
			return msg.Verbatim("–")
		}
		return msg.Number(get())
	}
	step := func(by int) {
		strides := get()/stride + by
		if by < 0 && get()%stride != 0 {
			strides++ // the multiple just below comes first
		}
		set(min(max(strides*stride, least), engine.MaxGoalNumber))
	}
	return kit.NewChoice(label, shown, step).WithEditor(func() {
		c.prompt(label, uint64(get()), uint64(least), engine.MaxGoalNumber, func(value uint64) { set(int(value)) })
	})
}

func (c *goalCard) seed() *kit.Choice {
	get := func() uint64 { return c.draft.Settings().Seed }
	set := func(seed uint64) { c.change(func(s *mapedit.Settings) { s.Seed = seed }) }
	step := func(by int) {
		if by > 0 || get() > 0 {
			set(get() + uint64(by))
		}
	}
	return kit.NewChoice(msg.EditorSeed(), func() msg.Text { return digits(get()) }, step).
		WithEditor(func() { c.prompt(msg.EditorSeed(), get(), 0, math.MaxUint64, set) })
}

func (c *goalCard) prompt(title msg.Text, value, least, most uint64, set func(uint64)) {
	c.host.Prompt(ui.Prompt{Title: title, Text: digits(value).String(), Numeric: true, Accept: func(text string) error {
		typed, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64)
		if err != nil || typed < least || typed > most {
			return msg.Error(msg.EditorNumberRefused(digits(least), digits(most)))
		}
		set(typed)
		return nil
	}})
}

func digits(value uint64) msg.Text { return msg.Verbatim(strconv.FormatUint(value, 10)) }
