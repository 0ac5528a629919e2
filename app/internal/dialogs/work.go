package dialogs

import (
	"context"
	"time"

	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
)

// workDelay is how long work runs before its card appears, so that quick work
// does not make the screen flash. Input is held back from the start.
const workDelay = 150 * time.Millisecond

// Work implements [ui.Dialogs].
func (d *Dialogs) Work(work ui.Work) { d.WhenFree(func() { d.startWork(work) }) }

func (d *Dialogs) startWork(work ui.Work) {
	ctx, cancel := context.WithCancel(context.Background())
	bar, percent := kit.NewProgressBar(), kit.NewLine(kit.Caption, msg.Text{})
	meter := kit.Lines(bar, percent)
	meter.Hide() // until there is a share to show; waiting for a server has none
	this := d.newDialog(progressKind, kit.NewParagraph(kit.Figure, work.Title), meter, kit.NewButton(msg.CommonCancel(), d.Close))
	this.scrim = kit.NewScrim(0)
	this.card.Hide()

	update := func(change func()) {
		d.config.Thread.Post(func() {
			if d.shown == this {
				change()
				this.menu.Refresh()
				d.config.Resized()
			}
		})
	}
	appear := time.AfterFunc(workDelay, func() {
		update(func() {
			this.scrim = kit.NewScrim(dimming)
			this.card.Show()
		})
	})
	this.onClose = func() {
		appear.Stop()
		cancel()
	}
	d.open(this)

	report := func(share float64) {
		update(func() {
			meter.Show()
			bar.Set(share)
			percent.Set(msg.CommonPercent(msg.Number(int(share * 100))))
		})
	}
	d.config.Thread.Background(func() func() {
		then := work.Run(ctx, report)
		return func() {
			if d.shown == this {
				d.Close()
				then()
			} else if work.ReportsCancel {
				then()
			}
		}
	})
}
