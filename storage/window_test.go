package storage

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestTheWindowsSize(t *testing.T) {
	const version1, newer = `{"version":1,"crc32":269912029,"data":{"width":800,"height":600}}`, `{"version":2}`
	for stored, want := range map[string]struct {
		size fyne.Size
		kept bool
	}{
		version1: {size: fyne.NewSize(800, 600)},
		newer:    {kept: true},
		`{"vers`: {},
	} {
		place := InFolder(t.TempDir())
		check(place.files.Write(windowFile, []byte(stored)))
		s := Open(Config{Place: place, Preferences: test.NewTempApp(t).Preferences(), Notify: func(n Notice) { t.Errorf("told of %+v", n) }})
		size, ok := s.WindowSize()
		equal(t, "the size in "+stored, size, want.size)
		equal(t, "whether there is one", ok, !want.size.IsZero())
		s.SetWindowSize(fyne.NewSize(500, 400))
		check(s.Close())
		if size, _ = s.WindowSize(); want.kept {
			equal(t, "a newer file", string(must(place.files.Read(windowFile))), stored)
		} else {
			equal(t, "the new size", size, fyne.NewSize(500, 400))
		}
	}
}
