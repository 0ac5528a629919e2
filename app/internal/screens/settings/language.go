package settings

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/storage"
)

// languageWidth is the least that a language's button takes, before zoom.
const languageWidth = 135

type languageScreen struct {
	*ui.Page
	options ui.Options
}

// NewLanguage returns the screen that chooses a language.
func NewLanguage(host ui.Host, options ui.Options) ui.Screen {
	return &languageScreen{ui.NewPage(host, msg.SettingsLanguage()), options}
}

func (s *languageScreen) Update() {
	var buttons []fyne.CanvasObject
	for _, language := range msg.Languages() {
		buttons = append(buttons, s.button(language.Name(), storage.LanguageID(language)).WithID("language."+kit.ControlID(language)))
	}
	s.Menu.Set(s.button(msg.SettingsSystemLanguage(), ""), kit.Gallery(languageWidth, buttons...))
}

func (s *languageScreen) button(label msg.Text, language storage.LanguageID) *kit.Button {
	return kit.NewButton(label, func() {
		ui.Change(s.options, func(o *storage.Options) { o.Language = language })
	}).WithSelected(language == s.options.Options().Language)
}

func textSize(options ui.Options) *kit.Choice {
	names := []msg.Text{msg.SettingsTextNormal(), msg.SettingsTextLarge(), msg.SettingsTextLargest()}
	return kit.NewOptions(msg.SettingsTextSize(), []int{0, 1, 2}, func(size int) msg.Text { return names[size] },
		func() int { return options.Options().TextSize },
		func(size int) {
			kit.IgnoreSecondTap() // the rows move under the finger
			ui.Change(options, func(o *storage.Options) { o.TextSize = size })
		}).WithIcon(drawLetters)
}

// drawSpeech is a speech bubble, by which a player can find the way out of a language that they cannot read.
func drawSpeech(p *paint.Pen) {
	p.Box(paint.Point{Y: -0.08}, 0.92, 0.7, 0.2).Polygon(paint.Point{X: -0.3, Y: 0.2}, paint.Point{X: 0.05, Y: 0.2}, paint.Point{X: -0.3, Y: 0.48}).Fill(kit.Colors().Accent)
	p.Letters("AЯ", paint.Point{Y: -0.08}, 0.34).Fill(kit.Colors().OnAccent)
}

func drawLetters(p *paint.Pen) {
	p.Letters("A", paint.Point{X: -0.3, Y: 0.14}, 0.36).Letters("A", paint.Point{X: 0.2}, 0.64).Fill(kit.Colors().Gold)
}
