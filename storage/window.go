package storage

import (
	"errors"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/storage/internal/document"
	"github.com/snake/snake/storage/internal/writer"
)

// A window's size belongs to a device, so it is neither an option nor exported.
// Losing it costs nothing, so no fault in its file is reported.
const (
	windowFile = "window" + document.Extension
	// maxWindowSide is past any screen, and within what a graphics card can draw.
	maxWindowSide = 16384
)

type windowDocument struct {
	Width  int `json:"width"`
	Height int `json:"height"`
}

var windowFormat = document.Format[windowDocument]{Newest: 1, Validate: func(d windowDocument) error {
	if min(d.Width, d.Height) < 1 || max(d.Width, d.Height) > maxWindowSide {
		return errors.New("no window has this size")
	}
	return nil
}}

// WindowSize reads the size that [Store.SetWindowSize] was last given, if there is one.
func (s *Store) WindowSize() (fyne.Size, bool) {
	stored, err := s.readWindow()
	return fyne.NewSize(float32(stored.Width), float32(stored.Height)), err == nil
}

// SetWindowSize stores the size of this device's window, in whole points.
func (s *Store) SetWindowSize(size fyne.Size) {
	s.writer.Add(writer.Job{Key: windowFile, Run: func() error {
		if _, err := s.readWindow(); !document.IsNewer(err) {
			_ = s.folder.FS.Write(windowFile, windowFormat.Encode(windowDocument{int(size.Width), int(size.Height)}))
		}
		return nil
	}})
}

func (s *Store) readWindow() (windowDocument, error) {
	data, err := s.folder.FS.Read(windowFile)
	if err != nil {
		return windowDocument{}, err
	}
	return windowFormat.Decode(data)
}
