// Package settings holds the screens of options, keys and languages.
package settings

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/haptics"
	"github.com/snake/snake/app/internal/mapcatalog"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/app/internal/web"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/sounds"
	"github.com/snake/snake/storage"
)

type screen struct {
	*ui.Page
	host    ui.Host
	options ui.StoredOptions
	form    setupform.Form
}

// New returns the settings screen.
func New(host ui.Host, options ui.StoredOptions, catalog *mapcatalog.Catalog) ui.Screen {
	s := &screen{Page: ui.NewPage(host, msg.SettingsTitle()), host: host, options: options, form: setupform.Solo(host, options, catalog)}
	s.Widen()
	return s
}

func (s *screen) Update() {
	s.Menu.Set(
		ui.ExportOffer(s.host, s.options.OptionsState() == storage.WriteFailed),
		kit.Columns(kit.Column(s.sound(), s.board(), s.pad()), kit.Column(s.device(), s.data())))
}

func (s *screen) change(edit func(*storage.Options)) { ui.Change(s.options, edit) }

func (s *screen) sound() fyne.CanvasObject {
	music := func() int { return s.options.Options().MusicVolume }
	vibrates := func() bool { return !s.options.Options().HapticsOff }
	return kit.Column(
		ui.Section(msg.SettingsSoundSection()),
		kit.NewMeter(msg.SettingsVolume(), s.drawSpeaker, sounds.MaxVolume, s.volume, s.setVolume),
		kit.NewMeter(msg.SettingsMusic(), icons.Music, sounds.MaxVolume, music, s.setMusic),
		ui.ShownIf(haptics.Available(), kit.NewSwitch(msg.SettingsVibration(), vibrates, func(on bool) {
			s.change(func(o *storage.Options) { o.HapticsOff = !on })
		}).WithIcon(icons.Vibration)))
}

func (s *screen) volume() int {
	if o := s.options.Options(); !o.Muted {
		return o.Volume
	}
	return 0
}

// setVolume makes zero the same as Mute, so that the key for Mute undoes it.
func (s *screen) setVolume(level int) {
	s.change(func(o *storage.Options) {
		if o.Muted = level == 0; !o.Muted {
			o.Volume = level
		}
	})
}

func (s *screen) drawSpeaker(p *paint.Pen) {
	if s.volume() == 0 {
		icons.Mute(p)
	} else {
		icons.Sound(p)
	}
}

// setMusic also plays the music until the screen is left, since menus have none to judge by.
func (s *screen) setMusic(level int) {
	s.change(func(o *storage.Options) { o.MusicVolume = level })
	s.host.SetMusic(sounds.Music{Playing: true, Intensity: 0.5})
}

func (s *screen) board() fyne.CanvasObject {
	return kit.Column(
		ui.Section(msg.SettingsBoardSection()),
		kit.Column(s.form.Board(ui.StyleOf(s.options.Options()))...),
		ui.OptionSwitch(s.options, msg.SettingsWholeBoard(), icons.WholeBoard, func(o *storage.Options) *bool { return &o.WholeBoard }))
}

func (s *screen) device() fyne.CanvasObject {
	o := s.options.Options()
	keys := msg.List(msg.KeysArrows(), ui.BindingsOf(o).KeySetName(1))
	server := msg.SettingsNoServer()
	if o.Server != "" {
		server = msg.Verbatim(setupform.ServerName(o.Server))
	}
	return kit.Column(
		ui.Section(msg.SettingsDeviceSection()),
		ui.Link(s.host, msg.SettingsLanguage(), route.Language).WithIcon(drawSpeech).WithDetail(msg.Current().Name()),
		textSize(s.options),
		ui.ShownIf(!ui.HasTouch(), ui.Link(s.host, msg.SettingsKeys(), route.Keys).WithIcon(icons.Keys).WithDetail(keys)),
		ui.OptionSwitch(s.options, msg.SettingsReduceMotion(), icons.Motion, func(o *storage.Options) *bool { return &o.ReduceMotion }),
		ui.ShownIf(!ui.HasTouch() || fyne.CurrentDevice().IsBrowser(),
			ui.OptionSwitch(s.options, msg.SettingsFullScreen(), icons.FullScreen, func(o *storage.Options) *bool { return &o.FullScreen })),
		kit.NewButton(msg.SettingsServer(), func() { setupform.AskServer(s.host, s.options, func() {}) }).WithIcon(icons.Globe).WithDetail(server),
		ui.ShownIf(o.Server == "", ui.Note(msg.SettingsServerText())))
}

func (s *screen) data() fyne.CanvasObject {
	return kit.Column(
		ui.Section(msg.SettingsDataSection()),
		kit.Row(
			kit.NewButton(msg.SettingsExport(), s.host.Export).WithCenteredIcon(icons.Export),
			kit.NewButton(msg.SettingsImport(), s.host.Import).WithCenteredIcon(icons.Import)),
		ui.Note(msg.SettingsDataText()),
		ui.ShownIf(web.ErasesData(), kit.NewParagraph(kit.Caption.In(kit.Gold), msg.DeviceStorageErased())))
}
