package storage

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/storage/internal/journal"
)

// household is a few devices, with clocks that disagree, and every export that they have made.
type household struct {
	devices []*device
	stores  []*Store
	exports [][]byte
	// games and maps count the IDs that are in use.
	games, maps int
}

func TestNoImportTakesAnythingAwayUnasked(t *testing.T) {
	enginetest.Check(t, func(rt *rapid.T) {
		h := new(household)
		for range 3 {
			d := &device{t: t, place: Place{files: newMemory()}, now: time.Unix(1_798_000_000, 0)}
			h.devices, h.stores = append(h.devices, d), append(h.stores, d.open())
		}
		for range rapid.IntRange(1, 40).Draw(rt, "steps") {
			h.step(rt)
		}
		for n, s := range h.stores {
			want := top(s)
			if got := h.devices[n].rebuilt(s); !slices.Equal(got, want) {
				rt.Fatalf("the files give %v, not %v", got, want)
			}
		}
	})
}

func (h *household) step(t *rapid.T) {
	n := rapid.IntRange(0, len(h.stores)-1).Draw(t, "device")
	s := h.stores[n]
	h.devices[n].wait(time.Duration(rapid.IntRange(-3, 9).Draw(t, "hours")) * time.Hour)
	switch rapid.SampledFrom([]string{"play", "play", "save", "continue", "clear", "draw", "delete", "export", "import", "import"}).Draw(t, "action") {
	case "play":
		if h.newGame() {
			score(s, h.games, rapid.IntRange(1, 4).Draw(t, "points"))
		}
	case "save":
		if h.newGame() {
			s.Save(running(small, meta(h.games), 1).Replay())
		}
	case "continue":
		if saved := s.Saved(); saved != nil {
			game := running(small, saved.Meta(), saved.Score(0)+rapid.IntRange(0, 2).Draw(t, "more points"))
			if s.Save(game.Replay()); rapid.Bool().Draw(t, "finish") {
				quit(s, game)
			}
		}
	case "clear":
		s.ClearScores()
	case "draw":
		h.maps++
		check(s.PutMap(id(rapid.IntRange(1, 2).Draw(t, "map")), yard(fmt.Sprint(h.maps), 1)))
	case "delete":
		s.DeleteMap(id(rapid.IntRange(1, 2).Draw(t, "map")))
	case "export":
		h.exports = append(h.exports, exported(s))
	case "import":
		h.exports = append(h.exports, exported(rapid.SampledFrom(h.stores).Draw(t, "from")))
		file := h.exports[len(h.exports)-1-rapid.IntRange(0, len(h.exports)-1).Draw(t, "age")]
		restore := rapid.Bool().Draw(t, "restore")
		checkImport(t, s, file, ImportChoices{Options: KeepOwnOptions, RestoreScores: restore, RestoreMaps: restore})
	}
	check(s.Flush())
}

// newGame stops at ten, so that no score is outranked from the table.
func (h *household) newGame() bool {
	if h.games == journal.TableLength {
		return false
	}
	h.games++
	return true
}

func checkImport(t *rapid.T, s *Store, file []byte, choices ImportChoices) {
	scores, maps, games, saves := s.Top(smallCategory), mapNames(s), s.Stats().Games, must(s.saves.All())
	preview := previewed(s, file)
	arrived := importWith(s, file, choices)

	for _, old := range scores {
		if !slices.ContainsFunc(s.Top(smallCategory), func(now Score) bool { return now.ID == old.ID && now.Score >= old.Score }) {
			t.Fatalf("the score %+v is gone", old)
		}
	}
	for _, name := range maps {
		if !slices.Contains(mapNames(s), name) {
			t.Fatalf("the map %s is gone", name)
		}
	}
	for _, old := range saves {
		final, ended := s.finalScore(idOf(old))
		kept := slices.ContainsFunc(must(s.saves.All()), func(now *replay.Replay) bool { return idOf(now) == idOf(old) && now.Steps() >= old.Steps() })
		if !kept && (!ended || final < old.Score(0)) {
			t.Fatalf("the save of %v is gone", idOf(old))
		}
	}
	if s.Stats().Games != games+arrived.Games || len(s.Maps()) != len(maps)+arrived.Maps+arrived.RestoredMaps {
		t.Fatalf("the report %+v is not true", arrived)
	}
	if shown := len(s.Top(smallCategory)) - len(scores); shown < arrived.Games-arrived.Cleared+arrived.RestoredScores {
		t.Fatalf("%d more scores are shown after %+v", shown, arrived)
	}
	if !choices.RestoreScores && arrived != preview.New {
		t.Fatalf("%+v was promised, and %+v arrived", preview.New, arrived)
	}
	if again := importWith(s, file, choices); again != (Arrivals{}) {
		t.Fatalf("a second import brings %+v", again)
	}
}
