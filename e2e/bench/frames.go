//go:build linux

package main

import (
	"fmt"
	"image"

	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/storage"
)

// The cost of a frame drifts by half on a shared machine, so the game and its
// baselines take turns, and each figure is the median of the rounds.
const rounds = 7

// baselines are bare windows, without and with a backdrop. Software GL clears
// a window almost for free but pays for every pixel that is drawn, so only the
// second is comparable with a picture that fills the window.
type baselines struct{ empty, filled *subject }

func startBaselines(size image.Point) baselines {
	fmt.Printf("  at %dx%d\n", size.X, size.Y)
	b := baselines{newBaseline(size), newBaseline(size)}
	b.empty.launch()
	b.filled.launch("--filled")
	b.empty.settle()
	b.filled.settle()
	return b
}

func (b baselines) close() {
	b.empty.close()
	b.filled.close()
}

func (b baselines) compare(name string, begin func(*subject)) {
	game := newGame(b.empty.size)
	defer game.close()
	begin(game)
	game.settle()
	var own, rate, baseRate, overFilled, overEmpty []float64
	for range rounds {
		filled, mine, empty := b.filled.takeTurn(), game.takeTurn(), b.empty.takeTurn()
		own, rate, baseRate = append(own, mine.perFrame()), append(rate, mine.rate()), append(baseRate, filled.rate())
		overFilled = append(overFilled, mine.perFrame()/filled.perFrame())
		overEmpty = append(overEmpty, mine.perFrame()/empty.perFrame())
	}
	fmt.Printf("    %-38s %5.2f ms at %2.0f fps   %.2fx filled (at %2.0f fps)   %.2fx empty\n",
		name, median(own), median(rate), median(overFilled), median(baseRate), median(overEmpty))
}

func playStraight(s *subject) { playStraightOn(s, "20x20") }

func playStraightOn(s *subject, size string) {
	s.launch("--play", "--size", size, "--walls", "wrap", "--seed", "1")
	s.screen.press(leftCode)
	must(s.Wait(rig.Msg("step")))
}

func measureFrames() {
	desktop := startBaselines(desktopSize)
	defer desktop.close()
	desktop.compare("playing on 20x20", playStraight)
	desktop.compare("playing a 5,000-cell snake on 100x100", func(s *subject) {
		s.prepare(func(store *storage.Store) { store.Save(longSnake(5000)) })
		s.launch("--resume")
		must(s.Wait(rig.Msg("pause")))
		s.screen.press(spaceCode)
		must(s.Wait(rig.Msg("step")))
	})
	desktop.compare("watching eight snakes and portals", func(s *subject) { s.watch(eightSnakesAndPortals()) })
	phone := startBaselines(phoneSize)
	defer phone.close()
	phone.compare("playing on 20x20", playStraight)
}

func measureLooks() {
	desktop := startBaselines(desktopSize)
	defer desktop.close()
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
