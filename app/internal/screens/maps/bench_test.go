package maps

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"github.com/snake/snake/app/internal/mapcatalog"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/storage"
)

// BenchmarkHundredLargestMaps times showing the gallery, thumbnails and all.
func BenchmarkHundredLargestMaps(b *testing.B) {
	app := test.NewTempApp(b)
	kit.Theme{Palette: paint.DefaultStyle().Theme, Zoom: 1}.Apply()
	store := storage.Open(storage.Config{Place: storage.InFolder(b.TempDir()), Preferences: app.Preferences()})
	b.Cleanup(func() {
		if err := store.Close(); err != nil {
			b.Error(err)
		}
	})
	own := mapcatalog.New(store)
	m, err := maps.Generate(maps.Labyrinth, engine.Size{Width: 100, Height: 100}, 1)
	for n := 0; n < 100 && err == nil; n++ {
		_, err = own.Create(m)
	}
	if err == nil {
		err = store.Flush()
	}
	if err != nil {
		b.Fatal(err)
	}
	screen := New(ui.Host{Router: struct{ ui.Router }{}}, store, own).(*gallery)
	test.NewTempWindow(b, screen.Content()).Resize(fyne.NewSize(640, 720))
	for b.Loop() {
		screen.Update()
		for _, picture := range kittest.Find[*canvas.Raster](screen.Content()) {
			picture.Object.Generator(110, 110)
		}
	}
}
