package setupform

import (
	"cmp"
	"errors"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/mapcatalog"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/internal/scoring"
	"github.com/snake/snake/storage"
)

// mapsPerPage is of those that are not built in.
const mapsPerPage = 10

// Page is a screen that chooses a game from pictures, beside a preview of it.
type Page struct {
	*ui.Page
	form    Form
	details Details
	preview *Preview
	pager   Pager
	// customOpen is set while the exact settings are on show.
	customOpen bool
}

// Details is what differs between the screens that choose a game.
type Details struct {
	Style paint.Style
	// Headline stands over the words of the preview.
	Headline func(engine.Setup) msg.Text
	// Players comes before the choice of the game.
	Players    []fyne.CanvasObject
	StartLabel msg.Text
	Start      func(engine.Setup)
	// InRoom means that Start begins no game, and only closes this screen.
	InRoom bool
	// FirstRulesOnly leaves out what the first release's server cannot play.
	FirstRulesOnly bool
}

// NewPage returns a page that is empty until [Page.Show].
func NewPage(form Form, title msg.Text) *Page {
	p := &Page{Page: ui.NewPage(form.Host, title), form: form, preview: NewPreview(), pager: Pager{PerPage: mapsPerPage}}
	p.SetAside(p.preview.Content)
	chosen, _ := form.Catalog.Chosen(form.Get())
	p.pager.TurnTo(max(0, slices.IndexFunc(form.Catalog.Fixed(), chosen.Is)))
	return p
}

// Show brings the page up to date with the form's choice.
func (p *Page) Show(details Details) {
	p.details = details
	p.refresh()
}

func (p *Page) refresh() {
	choice := p.form.Get()
	entry, _ := p.form.Catalog.Chosen(choice)
	wraps := p.form.Catalog.AlwaysWraps(entry)
	setup, err := p.form.Catalog.Setup(choice)
	pictures := tiles{p.form, p.details.Style}

	laterRules := !p.details.FirstRulesOnly
	content := slices.Concat(p.details.Players, []fyne.CanvasObject{
		ui.ShownIf(laterRules && choice.Rules.Snakes > 1, pictures.matches()),
		ui.ShownIf(laterRules && (choice.Rules.Snakes >= engine.MinTeamSnakes || p.details.InRoom), p.form.teams()),
		pictures.rules(wraps),
		ui.ShownIf(laterRules, p.twistsButton(choice.Rules.Twists)),
	}, pictures.maps(entry, &p.pager, p.refresh))
	if entry.BuiltIn() {
		content = append(content, group(msg.SetupSizeHeading(), pictures.sizes()))
	}
	start, isNew := p.startButton(setup, err).Primary(), p.Menu.Focused() == nil
	p.Menu.SetWithFooter(append(content, p.custom(entry, wraps)...), start)
	if isNew {
		p.Menu.Focus(start)
	}
	p.illustrate(setup, err, wraps)
}

func (p *Page) twistsButton(twists engine.Twists) *kit.Button {
	to := route.Twists{Get: p.form.Get, Set: p.form.Set, StartLabel: p.details.StartLabel}
	if !p.details.InRoom {
		to.Start = func() {
			if setup, err := p.form.Catalog.Setup(p.form.Get()); err == nil {
				p.details.Start(setup)
			} else {
				p.form.Host.Back() // to this screen, which says what is wrong
			}
		}
	}
	detail := cmp.Or(describe.Twists(twists), msg.SetupNoTwists())
	return ui.Link(p.form.Host, msg.SetupTwists(), to).WithDetail(detail).WithIcon(twistsIcon(twists, p.details.Style))
}

// custom returns the Custom button, and while that is open the exact settings
// that make a difference to this game.
func (p *Page) custom(entry mapcatalog.Entry, wraps bool) []fyne.CanvasObject {
	choice := p.form.Get()
	rules := p.form.Catalog.RulesOn(entry, choice.Rules)
	var settings []fyne.CanvasObject
	var summary []msg.Text
	if rules.Mode != engine.Rush {
		settings, summary = append(settings, p.form.speed()), append(summary, msg.GameSpeed(msg.Number(int(rules.Speed))))
		if !wraps {
			settings = append(settings, p.form.edges())
		}
	}
	if entry.BuiltIn() {
		settings, summary = append(settings, p.form.sides()...), append(summary, describe.Size(choice.Size))
	}
	if !rules.Twists.Has(engine.Order) {
		settings, summary = append(settings, p.form.apples(p.details.FirstRulesOnly)), append(summary, msg.GameApples(rules.Apples))
	}
	if len(settings) == 0 {
		return nil
	}

	button := kit.NewButton(msg.SetupCustom(), p.toggleCustom).WithDetail(msg.Join(summary...))
	if !p.customOpen {
		return []fyne.CanvasObject{button.WithIcon(kit.Chevron(engine.Right))}
	}
	return append([]fyne.CanvasObject{button.WithIcon(kit.Chevron(engine.Down))}, settings...)
}

func (p *Page) toggleCustom() {
	p.customOpen = !p.customOpen
	p.refresh()
	// Passing over the last setting scrolls all of them into view.
	button, items := p.Menu.Focused(), p.Menu.Items()
	p.Menu.Focus(items[len(items)-2])
	p.Menu.Focus(button)
}

// startButton says why a game cannot be played, and where it can it offers the size that fits.
func (p *Page) startButton(setup engine.Setup, err error) *kit.Button {
	if small, ok := errors.AsType[*maps.TooSmallError](err); ok {
		return kit.NewButton(msg.SetupUseSize(describe.Size(small.Smallest)), func() {
			p.form.change(func(c *storage.Choice) { c.Size = small.Smallest })
		})
	}
	return kit.NewButton(p.details.StartLabel, func() {
		if err != nil {
			p.form.Host.Toast(explain.Error(err))
			return
		}
		p.details.Start(setup)
	})
}

// illustrate shows the chosen game in the preview, or why it cannot be played.
func (p *Page) illustrate(setup engine.Setup, err error, wraps bool) {
	var game *engine.Game
	if err == nil {
		game, err = engine.New(setup)
	}
	if err != nil {
		headline := msg.SetupNoRoom()
		if _, found := p.form.Catalog.Chosen(p.form.Get()); !found {
			headline = msg.SetupNoMap()
		} else if refused, ok := errors.AsType[*engine.TwistError](err); ok {
			headline = describe.Twist(refused.Twist)
		}
		p.preview.Set(nil, p.details.Style, headline, explain.Error(err))
		return
	}
	sentences := []msg.Text{ModeText(setup.Rules.Mode)}
	if setup.Rules.Match == engine.Feast {
		sentences = []msg.Text{msg.SetupAboutFeast(engine.FeastMillis / 1000)}
	}
	if len(setup.Map.Tiers) > 0 {
		sentences = append(sentences, msg.SetupWallsArrive())
	}
	if wraps {
		sentences = append(sentences, msg.SetupAlwaysWraps())
	}
	p.preview.Set(game, p.details.Style, p.details.Headline(setup), msg.Sentences(sentences...))
}

// ModeText says in a sentence how a mode is played.
func ModeText(mode engine.Mode) msg.Text {
	return [...]func() msg.Text{engine.Classic: msg.SetupAboutClassic, engine.Arcade: msg.SetupAboutArcade, engine.Rush: msg.SetupAboutRush}[mode]()
}

// Scores gives the best score of each kind of game.
type Scores interface {
	Best(storage.Category) int
	Rebuilding() (share float64, busy bool)
}

// BestHeadline returns the headline of a solo game's preview.
func BestHeadline(scores Scores, category storage.Category) msg.Text {
	if !scoring.Ranked(replay.Ranked, category.Rules()) {
		return msg.SetupNotRanked()
	}
	if _, busy := scores.Rebuilding(); busy {
		return msg.SetupCountingScores()
	}
	if best := scores.Best(category); best > 0 {
		return msg.SetupBest(msg.Number(best))
	}
	return msg.SetupNoScore()
}
