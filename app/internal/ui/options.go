package ui

import (
	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/storage"
)

// Options reads and stores the player's options.
type Options interface {
	Options() storage.Options
	SetOptions(storage.Options)
}

// StoredOptions also tells whether the options have reached the disk.
type StoredOptions interface {
	Options
	OptionsState() storage.WriteState
}

// Change edits the stored options.
func Change(options Options, edit func(*storage.Options)) {
	changed := options.Options()
	edit(&changed)
	options.SetOptions(changed)
}

// OptionSwitch returns a switch for one of the options.
func OptionSwitch(options Options, label msg.Text, icon kit.Icon, field func(*storage.Options) *bool) *kit.Switch {
	get := func() bool {
		o := options.Options()
		return *field(&o)
	}
	return kit.NewSwitch(label, get, func(on bool) { Change(options, func(o *storage.Options) { *field(o) = on }) }).WithIcon(icon)
}

// StyleOf returns the look that a player has chosen.
func StyleOf(o storage.Options) paint.Style {
	skin := paint.Skin{Head: paint.Head(o.Head), Body: paint.Body(o.Body), Food: paint.Food(o.Food), Color: paint.Color(o.Color)}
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
