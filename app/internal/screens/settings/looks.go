package settings

import (
	"slices"

	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/storage"
)

type looks struct {
	*ui.Page
	options ui.Options
	preview *setupform.Preview
	model   *engine.Game
}

// NewLooks returns the screen that chooses a theme and a snake.
func NewLooks(host ui.Host, options ui.Options) ui.Screen {
	l := &looks{Page: ui.NewPage(host, msg.TODO("Theme and snake")), options: options, preview: setupform.NewPreview(), model: model()}
	l.SetShowcase(l.preview.Content)
	l.Menu.Set(
		kit.NewOptions(msg.TODO("Theme"), paint.Themes(), func(t *paint.Theme) msg.Text { return t.Title() }, l.theme, l.setTheme),
		shape(l, "Head", paint.Heads(), func(s *paint.Skin) *paint.Head { return &s.Head }),
		shape(l, "Body", paint.Bodies(), func(s *paint.Skin) *paint.Body { return &s.Body }),
		shape(l, "Food", paint.Foods(), func(s *paint.Skin) *paint.Food { return &s.Food }),
		toggle(options, "Grid lines", func(o *storage.Options) *bool { return &o.GridLines }))
	return l
}

func (l *looks) Update() {
	skin := l.skin()
	l.preview.Set(l.model, ui.StyleOf(l.options.Options()), l.theme().Title(), msg.Join(msg.TODO(string(skin.Head)), msg.TODO(string(skin.Body)), msg.TODO(string(skin.Food))))
	l.Menu.Refresh()
}

func (l *looks) theme() *paint.Theme { return ui.StyleOf(l.options.Options()).Theme }

// setTheme brings the theme's own skin along, unless the player has chosen another.
func (l *looks) setTheme(theme *paint.Theme) {
	skin := l.skin()
	if skin == l.theme().Skin {
		skin = theme.Skin
	}
	ui.Change(l.options, func(o *storage.Options) {
		o.Theme = storage.ThemeID(theme.ID)
		putSkin(o, skin)
	})
}

func (l *looks) skin() paint.Skin {
	o := l.options.Options()
	return paint.Skin{
		Head: known(paint.Heads(), paint.Head(o.Head)),
		Body: known(paint.Bodies(), paint.Body(o.Body)),
		Food: known(paint.Foods(), paint.Food(o.Food)),
	}
}

func known[T comparable](all []T, stored T) T { return all[max(slices.Index(all, stored), 0)] }

func putSkin(o *storage.Options, skin paint.Skin) {
	o.Head, o.Body, o.Food = storage.HeadID(skin.Head), storage.BodyID(skin.Body), storage.FoodID(skin.Food)
}

func shape[T ~string](l *looks, label string, all []T, field func(*paint.Skin) *T) *kit.Choice {
	get := func() T {
		skin := l.skin()
		return *field(&skin)
	}
	return kit.NewOptions(msg.TODO(label), all, msg.TODOName(ui.Capital[T]), get, func(chosen T) {
		skin := l.skin()
		*field(&skin) = chosen
		ui.Change(l.options, func(o *storage.Options) { putSkin(o, skin) })
	})
}
