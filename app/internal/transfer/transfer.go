// Package transfer passes files between the game and the player.
package transfer

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/files"
	"github.com/snake/snake/app/internal/mapcatalog"
	"github.com/snake/snake/app/internal/profile"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/app/internal/uithread"
)

// Transfer implements [ui.Files]. It belongs to the UI thread.
type Transfer struct {
	Host    ui.Host
	Window  fyne.Window
	Thread  *uithread.Thread
	Profile *profile.Profile
	Catalog *mapcatalog.Catalog
	// Dialog is nil where a desktop has none, and the game's own picker serves.
	Dialog files.Dialog

	// lastOpened is closed once the latest file has been dealt with, so that
	// files which are dropped together are taken in order.
	lastOpened chan struct{}
}
