//go:build linux

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"

	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/storage"
)

// The cost of a frame drifts by half on a shared machine, so the game and its
// baselines take turns, and each figure is the median of the rounds.
const rounds = 7

// baseline is a bare window with a plain backdrop. Software GL clears a window
// almost for free but pays for every pixel that is drawn, so an empty one would
// not be comparable with a picture that fills it.
type baseline struct{ *subject }

func startBaseline(size image.Point) baseline {
	fmt.Printf("  at %dx%d\n", size.X, size.Y)
	b := baseline{newBaseline(size)}
	b.launch("--filled")
	b.settle()
	return b
}

// compare plays a scene, with sound, in today's game and in the release.
func (b baseline) compare(name string, following bool, begin func(*subject)) {
	start := func(s *subject) {
		begin(s)
		s.settle()
	}
	game := newSubject(rig.Options{Screen: b.size, Sound: true})
	defer game.close()
	start(game)
	release := newSubject(rig.Options{Binary: releaseBinary(), Screen: b.size, Sound: true})
	defer release.close()
	start(release)

	var own, rate, baseRate, overBase, overRelease []float64
	for range rounds {
		base, mine, released := b.takeTurn(), game.takeTurn(), release.takeTurn()
		own, rate, baseRate = append(own, mine.perFrame()), append(rate, mine.rate()), append(baseRate, base.rate())
		overBase = append(overBase, mine.perFrame()/base.perFrame())
		overRelease = append(overRelease, mine.perFrame()/released.perFrame())
	}
	check(errors.Join(game.stayedInScene(following), release.stayedInScene(false)))
	fmt.Printf("    %-44s %5.2f ms at %2.0f fps   %.2fx baseline (at %2.0f fps)   %.2fx release\n",
		name, median(own), median(rate), median(overBase), median(baseRate), median(overRelease))
}

// compareWithBaseline is compare for a scene that the release cannot show.
func (b baseline) compareWithBaseline(name string, begin func(*subject)) {
	game := newSubject(rig.Options{Screen: b.size, Sound: true})
	defer game.close()
	begin(game)
	game.settle()
	var own, rate, overBase []float64
	for range rounds {
		base, mine := b.takeTurn(), game.takeTurn()
		own, rate, overBase = append(own, mine.perFrame()), append(rate, mine.rate()), append(overBase, mine.perFrame()/base.perFrame())
	}
	check(game.stayedInScene(false))
	fmt.Printf("    %-44s %5.2f ms at %2.0f fps   %.2fx baseline\n", name, median(own), median(rate), median(overBase))
}

// stayedInScene fails if the figures are not of what they claim to be.
func (s *subject) stayedInScene(following bool) error {
	var view struct{ Following bool }
	for _, event := range must(s.Events()) {
		switch event.Msg {
		case "over":
			return errors.New("the game ended while it was measured")
		case "view":
			check(json.Unmarshal(event.Line, &view))
		}
	}
	if view.Following != following {
		return fmt.Errorf("the view has following = %v", view.Following)
	}
	return nil
}

func playStraight(s *subject) { playStraightOn(s, "20x20") }

func playStraightOn(s *subject, size string) {
	s.launch("--play", "--size", size, "--walls", "wrap", "--seed", "1")
	s.screen.press(leftCode)
	must(s.Wait(rig.Msg("step")))
}

// resuming returns the start of a scene that plays on from a saved game.
func resuming(saved *replay.Replay, wholeBoard bool) func(*subject) {
	return func(s *subject) {
		s.prepare(func(store *storage.Store) {
			store.Save(saved)
			options := store.Options()
			options.WholeBoard = wholeBoard
			store.SetOptions(options)
		})
		s.launch("--resume")
		must(s.Wait(rig.Msg("pause")))
		s.screen.press(spaceCode)
		must(s.Wait(rig.Msg("step")))
	}
}

func measureFrames() {
	releaseBinary() // Frames go uncounted in a window that has waited minutes for this build.
	// The first snake is long enough for all of its shading, and for more of the music.
	grown, longest := grownSnake(20, 19, engine.Wrap), grownSnake(100, 5000, engine.Solid)
	desktop := startBaseline(desktopSize)
	defer desktop.close()
	desktop.compare("playing on 20x20", false, resuming(grown, false))
	desktop.compare("a 5,000-cell snake, on the whole of 100x100", false, resuming(longest, true))
	desktop.compare("the view following that snake", true, resuming(longest, false))
	desktop.compare("watching eight snakes eat, with portals", false, func(s *subject) { s.watch(eightSnakesAndPortals()) })
	desktop.compareWithBaseline("watching the dearest mix of twists", func(s *subject) { s.watch(dearestTwists()) })
	phone := startBaseline(phoneSize)
	defer phone.close()
	phone.compare("playing on 20x20", false, resuming(grown, false))
}

func measureLooks() {
	desktop := startBaseline(desktopSize)
	defer desktop.close()
	for i, name := range maps.Names() {
		theme := paint.Themes()[i%len(paint.Themes())]
		body := paint.Bodies()[i%len(paint.Bodies())]
		desktop.compare(fmt.Sprintf("%s, %s, %s", name, theme.ID, body), false, func(s *subject) {
			s.prepare(func(store *storage.Store) {
				options := store.Options()
				options.Theme, options.Body = storage.ThemeID(theme.ID), storage.BodyID(body)
				store.SetOptions(options)
			})
			s.watch(soloOn(name))
		})
	}
}
