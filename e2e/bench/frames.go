//go:build linux

package main

import (
	"fmt"
	"image"
	"time"

	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/storage"
)

const sampleTime = 5 * time.Second

func sampled(s *subject, begin func(*subject)) cost {
	defer s.close()
	begin(s)
	return s.sample(sampleTime)
}

// baselines is a bare window's cost, without and with a backdrop. Software GL
// clears a window almost for free but pays for every pixel that is drawn, so
// only the second is comparable with a picture that fills the window.
type baselines struct {
	size          image.Point
	empty, filled cost
}

func measureBaselines(size image.Point) baselines {
	b := baselines{
		size:   size,
		empty:  sampled(newBaseline(size), func(s *subject) { s.launch() }),
		filled: sampled(newBaseline(size), func(s *subject) { s.launch("--filled") }),
	}
	b.print(fmt.Sprintf("baseline at %dx%d, empty", size.X, size.Y), b.empty)
	b.print(fmt.Sprintf("baseline at %dx%d, filled", size.X, size.Y), b.filled)
	return b
}

func (b baselines) print(name string, c cost) {
	fmt.Printf("  %-40s %5.2f ms at %2.0f fps   %.2fx filled   %.2fx empty\n",
		name, c.perFrame(), c.rate(), c.perFrame()/b.filled.perFrame(), c.perFrame()/b.empty.perFrame())
}

func (b baselines) compare(name string, begin func(*subject)) {
	b.print(name, sampled(newGame(b.size), begin))
}

func playStraight(s *subject) {
	s.launch("--play", "--walls", "wrap", "--seed", "1")
	s.screen.press(leftCode)
	must(s.Wait(rig.Msg("step")))
}

func measureFrames() {
	desktop := measureBaselines(desktopSize)
	desktop.compare("playing on 20x20", playStraight)
	desktop.compare("playing a 5,000-cell snake on 100x100", func(s *subject) {
		s.prepare(func(store *storage.Store) { store.Save(longSnake(5000)) })
		s.launch("--resume")
		must(s.Wait(rig.Msg("pause")))
		s.screen.press(spaceCode)
		must(s.Wait(rig.Msg("step")))
	})
	desktop.compare("watching eight snakes and portals", func(s *subject) { s.watch(eightSnakesAndPortals()) })
	measureBaselines(phoneSize).compare("playing on 20x20", playStraight)
}

func measureLooks() {
	desktop := measureBaselines(desktopSize)
	for i, name := range maps.Names() {
		theme := paint.Themes()[i%len(paint.Themes())]
		body := paint.Bodies()[i%len(paint.Bodies())]
		desktop.compare(fmt.Sprintf("%s, %s, %s", name, theme.ID, body), func(s *subject) {
			s.prepare(func(store *storage.Store) {
				options := store.Options()
				options.Theme, options.Body = storage.ThemeID(theme.ID), storage.BodyID(body)
				store.SetOptions(options)
			})
			s.watch(soloOn(name))
		})
	}
}

func measureStill() {
	base := sampled(newBaseline(desktopSize), func(s *subject) { s.launch("--still") })
	for _, still := range []struct {
		name  string
		begin func(*subject)
	}{
		{"paused", func(s *subject) {
			playStraight(s)
			s.screen.press(spaceCode)
		}},
		{"settings", func(s *subject) {
			s.launch()
			check(s.Choose("Settings"))
		}},
		{"the menu, behind another window", func(s *subject) {
			s.launch()
			check(s.Blur())
		}},
	} {
		game := sampled(newGame(desktopSize), still.begin)
		fmt.Printf("  %-40s %d repaints, %.2f%% of a core   baseline %d repaints, %.2f%%\n",
			still.name, game.frames, game.percent(), base.frames, base.percent())
	}
}
