package ui

import (
	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/storage"
)

// Options reads and stores the player's options.
type Options interface {
	Options() storage.Options
	SetOptions(storage.Options)
}

// Change edits the stored options.
func Change(options Options, edit func(*storage.Options)) {
	changed := options.Options()
	edit(&changed)
	options.SetOptions(changed)
}

// StyleOf returns the look that a player has chosen.
func StyleOf(o storage.Options) paint.Style {
	skin := paint.Skin{Head: paint.Head(o.Head), Body: paint.Body(o.Body), Food: paint.Food(o.Food)}
	style := paint.NewStyle(paint.ThemeByID(paint.ThemeID(o.Theme)), skin)
	style.GridLines, style.ReduceMotion = o.GridLines, o.ReduceMotion
	return style
}

// BindingsOf returns the keys that a player has chosen.
func BindingsOf(o storage.Options) input.Bindings {
	bindings := make(input.Bindings, len(o.Keys))
	for action, key := range o.Keys {
		bindings[input.ActionID(action)] = input.Key(key)
	}
	return bindings
}

// SetBindings is the inverse of [BindingsOf].
func SetBindings(o *storage.Options, bindings input.Bindings) {
	o.Keys = make(map[storage.ActionID]storage.KeyID, len(bindings))
	for action, key := range bindings {
		o.Keys[storage.ActionID(action)] = storage.KeyID(key)
	}
}
