package watch_test

import (
	"context"
	"path/filepath"
	"testing"
	"time"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/screens/play/watch"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
)

// straightOn records a snake that never turns, on a board with wrapping edges.
func straightOn(t *testing.T, side, steps int) *replay.Replay {
	t.Helper()
	setup := enginetest.Open(side, side, 1)
	setup.Rules.Edges = engine.Wrap
	recorder, err := replay.Record(setup, replay.Meta{})
	if err != nil {
		t.Fatal(err)
	}
	for range steps {
		recorder.Step(engine.Turns{})
	}
	return recorder.Replay()
}

func TestARaceLeavesTheEditorOpenUnderIt(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Host.Open(route.Editor{From: engine.OpenMap(engine.Size{Width: 9, Height: 9})})
		p.Host.Open(route.Solo{Setup: enginetest.Open(9, 9, 1), Kind: replay.TestPlay})
		p.Keys("Up")
		p.Crash()
		p.App.Pass(time.Second)
		p.Tap("Replay", "More", "Race its ghost")
		p.MustSee("GHOST")
		p.Keys("Escape")
		p.Tap("Close", "Editor")
		apptest.Want(p, "the screen", p.Last("screen").Name, "editor")
	})
}

func TestAReplayIsFollowedSteppedAndFitsEveryWindow(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Host.Open(route.Watch{Replay: straightOn(t, 90, 10)})
		p.Keys("Space", "Right", "Right", "Left", "Right")
		apptest.Want(p, "the step", p.Last("step").Tick, 2)
		for _, size := range apptest.WindowSizes[:4] {
			p.Resize(size.Width, size.Height)
			apptest.Want(p, "following", p.Last("view").Following, true)
			p.CheckFit("a replay")
			p.CheckBoardIsClear("a replay")
		}
	})
}

// slowWork keeps work back, for the test to run.
type slowWork struct {
	ui.Dialogs
	work ui.Work
}

func (d *slowWork) Work(work ui.Work) { d.work = work }

// savedFiles notes the names of the files that are saved.
type savedFiles struct {
	ui.Files
	names []string
}

func (f *savedFiles) SaveFile(name string, _ []byte) { f.names = append(f.names, name) }

func TestAGIFIsMadeAsWorkThatReportsAndCanBeCancelled(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		r, host, dialogs, files := straightOn(t, 9, 5), p.Host, new(slowWork), new(savedFiles)
		host.Dialogs, host.Files = dialogs, files
		player, err := replay.NewPlayer(r)
		if err != nil {
			t.Fatal(err)
		}
		screen := watch.New(host, p.Profile, route.Watch{Replay: r}, player)
		defer screen.(ui.Closer).Close()
		p.Window.SetContent(screen.Content())
		p.Tap("More", "Save as GIF")

		var share float64
		ctx, cancel := context.WithCancel(p.T.Context())
		dialogs.work.Run(ctx, func(s float64) { share = s; cancel() })
		apptest.Want(p, "stopped part of the way", share > 0 && share < 1, true)
		dialogs.work.Run(p.T.Context(), func(s float64) { share = s })()
		apptest.Want(p, "the last share", share, 1)
		apptest.Want(p, "the file's kind", filepath.Ext(files.names[0]), ".gif")
	})
}

func TestALongReplayIsOpenedAsWork(t *testing.T) {
	long := straightOn(t, 30, 60_000)
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Host.Open(route.Watch{Replay: long})
		p.Hurry("Escape")
		p.App.Settle()
		apptest.Want(p, "the dialog", p.Last("dialog").Name, "progress")
		apptest.Want(p, "the screen after Cancel", p.Last("screen").Name, "menu")
		p.Host.Open(route.Watch{Replay: long})
		p.Await("FINAL")
	})
}
