package settings

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/sounds"
	"github.com/snake/snake/storage"
)

type keys struct {
	*ui.Page
	host    ui.Host
	options ui.StoredOptions
	// awaiting is the action whose new key is about to be pressed.
	awaiting *input.Action
}

// NewKeys returns the screen that rebinds keys.
func NewKeys(host ui.Host, options ui.StoredOptions) ui.Screen {
	k := &keys{Page: ui.NewPage(host, msg.SettingsKeysTitle()), host: host, options: options}
	k.Widen()
	return k
}

func (k *keys) Update() {
	players := kit.Column()
	for set := 2; set < input.KeySets; set++ {
		players.Add(k.group(msg.SettingsKeysPlayer(msg.Number(set+1)), input.Steering(set)))
	}
	k.Menu.Set(
		ui.Note(msg.SettingsKeysText()),
		ui.ExportOffer(k.host, k.options.OptionsState() == storage.WriteFailed),
		kit.Columns(kit.Column(k.group(msg.SettingsKeysSolo(), input.Steering(1)), k.group(msg.SettingsKeysShortcuts(), input.Shortcuts())), players),
		kit.Tall(4),
		kit.NewButton(msg.SettingsKeysReset(), func() {
			k.store(nil)
			k.host.Toast(msg.SettingsKeysWereReset())
		}))
}

func (k *keys) group(title msg.Text, actions []input.Action) fyne.CanvasObject {
	group := kit.Column(ui.Section(title))
	for pair := range slices.Chunk(actions, 2) {
		group.Add(kit.Row(k.button(pair[0]), k.button(pair[1])))
	}
	return group
}

func (k *keys) button(action input.Action) *kit.Button {
	button := kit.NewButton(action.Name(), func() {
		k.awaiting = &action
		k.Update()
	}).WithID(kit.ControlID("keys." + action.ID))
	if k.awaiting != nil && k.awaiting.ID == action.ID {
		return button.WithSelected(true).WithDetail(msg.SettingsKeysPress())
	}
	return button.WithFigure(ui.BindingsOf(k.options.Options()).Key(action).Cap())
}

func (k *keys) store(bindings input.Bindings) {
	k.awaiting = nil
	ui.Change(k.options, func(o *storage.Options) { ui.SetBindings(o, bindings) })
}

// Key implements [ui.KeyListener].
func (k *keys) Key(press input.Press, command input.Command) bool {
	cancels := command.Verb == input.Leave && !command.Shortcut || command.Verb == input.SystemBack
	switch {
	case k.awaiting == nil:
		return false
	case command.Repeat:
	case cancels:
		k.awaiting = nil
		k.Update()
	default:
		bindings, err := ui.BindingsOf(k.options.Options()).With(*k.awaiting, press)
		if err != nil {
			k.host.Toast(msg.Sentences(explain.Error(err), msg.SettingsKeysTryAgain()))
			break
		}
		k.host.Sound(sounds.Choose)
		k.host.Keyboard.IgnoreHeld()
		k.store(bindings)
	}
	return true
}
