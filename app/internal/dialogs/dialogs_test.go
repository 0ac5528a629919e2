package dialogs_test

import (
	"context"
	"testing"
	"time"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/msg"
)

// slowWork is half done at once, and ends when it is cancelled or after a minute.
func slowWork(finished *bool) ui.Work {
	return ui.Work{Title: msg.Verbatim("Digging"), Run: func(ctx context.Context, report func(float64)) func() {
		report(0.5)
		select {
		case <-ctx.Done():
		case <-time.After(time.Minute):
		}
		return func() { *finished = true }
	}}
}

func TestLongWorkShowsItsProgressAndThenItsResult(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		var finished bool
		p.Host.Work(slowWork(&finished))
		p.Keys("Return")
		apptest.Want(p, "the card shows at once", p.Sees("Digging"), false)
		apptest.Want(p, "games begun by a key meant for the work", len(p.Logged("start")), 0)
		p.App.Pass(time.Second)
		p.MustSee("Digging", "50%", "Cancel")
		time.Sleep(time.Minute)
		p.App.Settle()
		apptest.Want(p, "finished", finished, true)
		apptest.Want(p, "the card shows", p.Sees("Digging"), false)
	})
}

func TestCancelledWorkNeverActsLater(t *testing.T) {
	for name, cancel := range map[string]func(*apptest.Player){
		"Cancel":         func(p *apptest.Player) { p.Tap("Cancel") },
		"Esc":            func(p *apptest.Player) { p.Keys("Escape") },
		"another screen": func(p *apptest.Player) { p.Host.Open(route.Help) },
	} {
		t.Run(name, func(t *testing.T) {
			apptest.Run(t, "", func(p *apptest.Player) {
				for _, reportsCancel := range []bool{false, true} {
					var finished bool
					work := slowWork(&finished)
					work.ReportsCancel = reportsCancel
					p.Host.Work(work)
					p.Await("Digging")
					cancel(p)
					p.App.Settle()
					apptest.Want(p, "the card shows", p.Sees("Digging"), false)
					apptest.Want(p, "the result acted", finished, reportsCancel)
				}
			})
		})
	}
}

func TestNewsWaitsForTheQuestionOnShow(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Host.Ask(ui.Question{Title: msg.Verbatim("First?"), Answers: []ui.Answer{{Label: msg.CommonOk()}}})
		p.Host.Tell(msg.Verbatim("Second."), msg.Text{})
		apptest.Want(p, "the news shows", p.Sees("Second."), false)
		p.Keys("Return")
		p.MustSee("Second.")
	})
}

func TestWarningsWaitWhileTheyAreHeld(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Host.Warn(msg.Verbatim("Before"))
		p.Host.HoldWarnings(true)
		p.Host.Warn(msg.Verbatim("During"))
		apptest.Want(p, "a warning shows", p.Sees("Before") || p.Sees("During"), false)
		time.Sleep(time.Minute)
		p.App.Settle()
		p.Host.HoldWarnings(false)
		p.MustSee("Before", "During")
		apptest.Want(p, "notices logged", len(p.Logged("notice")), 2)
	})
}
