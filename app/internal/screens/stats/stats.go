// Package stats is the screen of statistics.
package stats

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/stopwatch"
	"github.com/snake/snake/storage"
)

// Store is what the screen needs of a player's data.
type Store interface {
	ui.Options
	Stats() storage.Stats
	ModeStats(engine.Mode) storage.ModeStats
}

type screen struct {
	*ui.Page
	store Store
	mode  engine.Mode
}

// New returns the statistics screen, open on the mode last chosen.
func New(host ui.Host, store Store) ui.Screen {
	return &screen{Page: ui.NewPage(host, msg.TODO("Statistics")), store: store, mode: store.Options().Solo.Rules.Mode}
}

func (s *screen) Update() {
	mode, all := s.store.ModeStats(s.mode), s.store.Stats()
	s.Menu.Set(
		kit.NewOptions(msg.Text{}, engine.Modes(), ui.ModeName, func() engine.Mode { return s.mode }, func(m engine.Mode) {
			s.mode = m
			s.Update()
		}),
		card(
			kit.Row(stat(mode.Games, "games"), stat(mode.Highest, "highest"), kit.NewStat(msg.TODO(fmt.Sprintf("%.1f", mode.Average)), msg.TODO("average"))),
			chart(mode.Scores)),
		ui.Section(msg.TODO("ALL MODES")),
		card(
			kit.Row(stat(all.Games, "games"), kit.NewStat(msg.TODO(stopwatch.Format(all.Played)), msg.TODO("time played"))),
			kit.Row(stat(all.Apples, "apples"), stat(all.Stars, "stars"), stat(all.Longest, "longest"))),
		ui.Section(msg.TODO("HOW GAMES ENDED")),
		card(endings(all)...))
}

func card(content ...fyne.CanvasObject) fyne.CanvasObject {
	return kit.NewPanel(kit.Column(content...))
}

func stat(figure int, name string) fyne.CanvasObject {
	return kit.NewStat(msg.TODO(strconv.Itoa(figure)), msg.TODO(name))
}

func endings(all storage.Stats) (rows []fyne.CanvasObject) {
	for _, ending := range []struct {
		name  string
		cause engine.Cause
	}{
		{"Hit a wall", engine.HitWall}, {"Hit yourself", engine.HitSelf}, {"Gave up", engine.Quit},
		{"Filled the board", engine.Won}, {"Reached the limit", engine.Limit},
	} {
		if count := all.Causes[ending.cause]; count > 0 || ending.cause != engine.Limit {
			rows = append(rows, bar(ending.name, count, all.Games))
		}
	}
	return rows
}
