package setupform

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/paint"
)

// ModeText says in a sentence or two how a mode is played.
func ModeText(mode engine.Mode) string {
	return [...]string{
		engine.Classic: "One point an apple, at a steady pace.",
		engine.Arcade:  "Every fifth apple brings a golden star and more speed.",
		engine.Rush:    "A thousand points an apple, and each one speeds you up.",
	}[mode]
}

// Illustrate shows the chosen game in a preview, or why it cannot be played.
func (f Form) Illustrate(preview *Preview, style paint.Style, headline func(engine.Setup) string) {
	setup, err := f.Catalog.Setup(f.Get())
	var game *engine.Game
	if err == nil {
		game, err = engine.New(setup)
	}
	if err != nil {
		preview.Set(nil, style, "No room", explain.Error(err).String())
		return
	}
	text := ModeText(setup.Rules.Mode)
	if len(setup.Map.Tiers) > 0 {
		text += " Walls arrive every ten apples."
	}
	preview.Set(game, style, headline(setup), text)
}
