package shell

import (
	"image"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/files"
	"github.com/snake/snake/internal/kit"
)

// Desktop is what Linux, Windows or macOS offers beyond Fyne. Any part may be nil.
type Desktop struct {
	FileDialog files.Dialog
	// ScreenRoom returns the most pixels that a window can take.
	ScreenRoom func() image.Point
	// OpenedFiles are those that the system hands over, instead of naming them on the command line.
	OpenedFiles <-chan string
}

// joinDesktop is called once the first screen is there for a file to open over.
func (s *Shell) joinDesktop() {
	if kit.OnTouchDriver() || fyne.CurrentDevice().IsBrowser() {
		return
	}
	desktop := s.config.Desktop
	s.Files.Dialog = desktop.FileDialog
	s.windowSize = restoreWindowSize(s.Window, s.Profile.Store)
	s.config.App.Lifecycle().SetOnStarted(func() { s.windowSize.fitTo(desktop.ScreenRoom) })
	for _, path := range s.config.Request.Files {
		s.Files.OpenPath(path)
	}
	if desktop.OpenedFiles != nil {
		go func() {
			for path := range desktop.OpenedFiles {
				s.thread.Post(func() { s.Files.OpenPath(path) })
			}
		}()
	}
}
