package ui

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/msg"
)

// Rebuilder tells whether the scores are being rebuilt. While they are, no
// screen may show a best, a streak or their absence.
type Rebuilder interface {
	Rebuilding() (share float64, busy bool)
}

// RebuildProgress stands in for scores that are being rebuilt.
func RebuildProgress(share float64) fyne.CanvasObject {
	bar := kit.NewProgressBar()
	bar.Set(share)
	return kit.NewPanel(kit.Column(kit.NewLine(kit.Figure, msg.RecordsRebuilding()), bar, Note(msg.RecordsRebuildingText())))
}

// RecordsTabs leads between the screens of scores, statistics and achievements.
func RecordsTabs(host Host, shown route.Page) fyne.CanvasObject {
	tab := func(label msg.Text, icon kit.Icon, page route.Page) *kit.Tile {
		return kit.NewTile(label, kit.NewDrawing(icon), func() {
			if page != shown {
				host.OpenAbove(route.Menu, page)
			}
		}).WithPictureHeight(24).WithSelected(page == shown)
	}
	return kit.Row(tab(msg.RecordsScores(), icons.Trophy, route.Scores), tab(msg.RecordsStats(), icons.Chart, route.Stats),
		tab(msg.AchievementsTitle(), icons.Rosette, route.Achievements))
}

// ExportOffer says that something could not be stored, and offers the way to
// keep it. It is hidden unless failed is set.
func ExportOffer(host Host, failed bool) fyne.CanvasObject {
	return ShownIf(failed, kit.NewButton(msg.RecordsUnstoredTitle(), host.Export).WithIcon(icons.Warning).WithNote(msg.RecordsUnstoredText()))
}

// ShownIf hides an object that cannot work now, and returns it.
func ShownIf(shown bool, object fyne.CanvasObject) fyne.CanvasObject {
	kit.ShowIf(shown, object)
	return object
}
