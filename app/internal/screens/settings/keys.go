package settings

import (
	"fmt"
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
	options ui.Options
	// awaiting is the action whose new key is about to be pressed.
	awaiting *input.Action
}

// NewKeys returns the screen that rebinds keys.
func NewKeys(host ui.Host, options ui.Options) ui.Screen {
	return &keys{Page: ui.NewPage(host, msg.TODO("Keys")), host: host, options: options}
}

func (k *keys) Update() {
	content := []fyne.CanvasObject{ui.Note(msg.TODO("Choose an action, then press its new key. The arrows always steer player 1."))}
	add := func(title string, actions []input.Action) {
		content = append(content, ui.Section(msg.TODO(title)))
		for pair := range slices.Chunk(actions, 2) {
			content = append(content, kit.Row(k.button(pair[0]), k.button(pair[1])))
		}
	}
	add("SOLO PLAY AND PLAYER 2", input.Steering(1))
	add("SHORTCUTS", input.Shortcuts())
	for hand := 2; hand < input.KeySets; hand++ {
		add(fmt.Sprintf("PLAYER %d", hand+1), input.Steering(hand))
	}
	k.Menu.Set(append(content, kit.Tall(4), kit.NewButton(msg.TODO("Back to the defaults"), func() {
		k.store(nil)
		k.host.Toast(msg.TODO("Every key is back to its default."))
	}))...)
}

func (k *keys) button(action input.Action) *kit.Button {
	button := kit.NewButton(action.Name(), func() {
		k.awaiting = &action
		k.Update()
	})
	if k.awaiting != nil && k.awaiting.ID == action.ID {
		return button.WithDetail(msg.TODO("press a key"))
	}
	return button.WithFigure(msg.TODO(string(ui.BindingsOf(k.options.Options()).Key(action))))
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
			k.host.Toast(msg.TODO(explain.Error(err).String() + " Press another key, or Esc."))
			break
		}
		k.host.Sound(sounds.Choose)
		k.host.Keyboard.IgnoreHeld()
		k.store(bindings)
	}
	return true
}
