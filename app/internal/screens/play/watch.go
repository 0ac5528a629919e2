package play

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/stopwatch"
	"github.com/snake/snake/widgets"
)

// skipsPerReplay is how many presses of an arrow cross a long replay.
const skipsPerReplay = 20

// watch directs a replay.
type watch struct {
	*stage
	route    route.Watch
	playback *match.Playback
	// showScore updates whichever header the replay has.
	showScore func()

	timeline *widgets.Timeline
	toggle   *kit.Button
	pace     *pace
	exporter
}

// NewWatch returns the screen of a replay, playing. player must be at its start.
func NewWatch(host ui.Host, options ui.Options, to route.Watch, player *replay.Player) ui.Screen {
	w := &watch{route: to}
	w.stage = newStage(host, options, w, w.newHeader())
	w.corner.SetIcon(kit.MoreIcon)
	w.corner.SetLabel(msg.TODO("More"))
	if to.Replay.Setup().Rules.Snakes > 1 {
		w.dressPeople(to.Replay.Meta().Players)
	}
	w.playback = match.Watch(player, w.mailbox())
	w.source = w.playback
	w.addTransport()
	return w
}

func (w *watch) newHeader() fyne.CanvasObject {
	if w.route.Replay.Setup().Rules.Snakes > 1 {
		tally := widgets.NewTally()
		w.showScore = func() { tally.Set(w.standings(w.tags, make([]int, engine.MaxSnakes), 0)) }
		return tally
	}
	hud := widgets.NewHUD()
	w.showScore = func() { hud.Set(w.readout("FINAL", w.route.Replay.Score(0))) }
	return hud
}

func (w *watch) addTransport() {
	steps := float32(w.route.Replay.Steps())
	w.timeline = widgets.NewTimeline(func(share float32) { w.playback.Seek(int(share*steps + 0.5)) })
	w.toggle = kit.NewIconButton(msg.TODO("Play or pause"), kit.PauseIcon, w.playOrPause)
	w.pace = newPace(w.playback.SetRate, 50, 100, 200, 400, 800)
	w.setFooter(kit.Lines(w.timeline, kit.Flow(
		kit.NewIconButton(msg.TODO("Step back"), kit.Chevron(engine.Left), w.playback.StepBack).Repeating(),
		w.toggle,
		kit.NewIconButton(msg.TODO("Step forward"), kit.Chevron(engine.Right), w.playback.StepForward).Repeating(),
		w.pace.button,
		kit.NewButton(msg.TODO("Close"), w.host.Back))))
}

func (w *watch) follow(was match.Frame) {
	w.showScore()
	w.timeline.Set(float32(w.frame.Game.Tick()) / float32(max(w.route.Replay.Steps(), 1)))
	about := ui.DescribeSetup(w.route.Replay.Setup())
	if w.frame.Phase != match.Running && !ui.HasTouch() {
		about = msg.Join(msg.TODO("Space plays"), msg.TODO("Left and Right step"), msg.TODO("Enter for more"))
	}
	w.caption.set(msg.Join(msg.TODO(stopwatch.Format(w.played())), about).String())
	if running := w.frame.Phase == match.Running; running != (was.Phase == match.Running) {
		w.toggle.SetIcon(playOrPauseIcon(running))
	}
	if w.entered(match.Over, was) && w.frame.Game.Over() {
		w.overLogger()(w.route.Path)
	}
}

func playOrPauseIcon(running bool) kit.Icon {
	if running {
		return kit.PauseIcon
	}
	return kit.PlayIcon
}

func (w *watch) playOrPause() {
	w.dismiss()
	if w.frame.Phase == match.Running {
		w.playback.Pause()
	} else {
		w.playback.Resume()
	}
}

func (w *watch) interrupt() {
	if w.menu != nil {
		w.dismiss()
		return
	}
	w.playback.Pause()
	r := w.route.Replay
	content := []fyne.CanvasObject{kit.Lines(kit.NewLine(kit.Heading, msg.TODO("Replay")), ui.Note(ui.DescribeSetup(r.Setup())))}
	if r.Setup().Rules.Snakes == 1 {
		content = append(content, kit.NewButton(msg.TODO("Race its ghost"), func() { w.host.Start(route.Race(r)) }))
	}
	w.showMenu(append(content,
		kit.Row(
			kit.NewButton(msg.TODO("Export file"), func() { w.host.SaveFile(fileName(r)+replay.Extension, r.Encode()) }),
			kit.NewButton(msg.TODO("Save as GIF"), func() { w.exportGIF(w.host, r, w.style) })),
		kit.Row(kit.NewButton(msg.TODO("Watch on"), w.playOrPause), kit.NewButton(msg.TODO("Close"), w.host.Back)))...)
}

// Handle implements [ui.Screen].
func (w *watch) Handle(command input.Command) bool {
	w.catchUp()
	dx, dy := command.Heading().Delta()
	switch {
	case w.menu != nil && command.Leaves(), w.menu == nil && command.Verb == input.Choose:
		w.interrupt()
	case w.menu != nil:
		return w.menuKey(command)
	case command.Verb == input.ChooseOrPause, command.Verb == input.Pause:
		w.playOrPause()
	case command.Verb == input.Restart:
		w.playback.Seek(0)
	case dy != 0:
		w.pace.shift(-dy)
	case dx != 0:
		w.wind(dx)
	default:
		return false
	}
	return true
}

// wind skips through a running replay, and steps through a stopped one.
func (w *watch) wind(way int) {
	switch {
	case w.frame.Phase == match.Running:
		w.playback.Skip(way * max(w.route.Replay.Steps()/skipsPerReplay, skipsPerReplay))
	case way > 0:
		w.playback.StepForward()
	default:
		w.playback.StepBack()
	}
}

// SetSeen implements [ui.VisibilityListener].
func (w *watch) SetSeen(seen bool) {
	if !seen {
		w.playback.Pause()
	}
}

// Close implements [ui.Closer].
func (w *watch) Close() {
	w.stop()
	w.cancelExport()
}
