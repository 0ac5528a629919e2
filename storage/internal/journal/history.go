package journal

import (
	"cmp"
	"maps"
	"slices"

	"github.com/google/uuid"

	"github.com/snake/snake/storage/internal/document"
)

// History is a set of entries, by the names of their files.
type History map[string]Entry

// Add reports whether e was missing.
func (h History) Add(e Entry) bool {
	name := e.FileName()
	_, has := h[name]
	if !has {
		h[name] = e
	}
	return !has
}

// status says whether a game may be on the lists, and if not, why.
type status uint8

const (
	absent status = iota
	shown
	// cleared means that the player cleared it on this device.
	cleared
	// hidden means that it was already cleared when it was imported.
	hidden
)

// outcome is the entry by which a game counts, and its status since a stamp.
type outcome struct {
	game   *Game
	status status
	since  document.Stamp
}

// Outcomes is what has become of each game of a history.
type Outcomes map[uuid.UUID]outcome

// Outcomes counts each game at its highest score. Of its ending, the clearings
// and the visibility entries that name it, the latest decides its status.
func (h History) Outcomes() Outcomes {
	outcomes := make(Outcomes, len(h))
	var lastClearing document.Stamp
	for _, e := range h {
		lastClearing = max(lastClearing, e.Cleared)
		if g := e.Game; g != nil && (outcomes[g.ID].game == nil || g.Score > outcomes[g.ID].game.Score) {
			outcomes[g.ID] = outcome{g, shown, g.At}
		}
	}
	for _, e := range h {
		if e.Visibility != nil {
			outcomes.apply(*e.Visibility)
		}
	}
	for id, o := range outcomes {
		if o.since < lastClearing {
			outcomes[id] = outcome{o.game, cleared, lastClearing}
		}
	}
	return outcomes
}

// apply lets showing win a tie, so that the order of calls cannot matter.
func (o Outcomes) apply(v Visibility) {
	next := hidden
	if v.Shown {
		next = shown
	}
	for _, id := range v.Games {
		if old, held := o[id]; held && (v.At > old.since || v.At == old.since && v.Shown) {
			o[id] = outcome{old.game, next, v.At}
		}
	}
}

// Score returns the score at which a game counts.
func (o Outcomes) Score(id uuid.UUID) (score int, held bool) {
	if game := o[id].game; game != nil {
		return game.Score, true
	}
	return 0, false
}

// summarize leaves the count of files and their digests to its caller.
func (h History) summarize() *Summary {
	outcomes, s := h.Outcomes(), &Summary{Timed: true}
	for _, e := range slices.SortedFunc(maps.Values(h), compareEntries) {
		s.Latest, s.Cleared = e.At(), max(s.Cleared, e.Cleared)
		switch {
		case e.Rename != nil:
			s.rename(*e.Rename)
		case e.Game != nil && e.Game == outcomes[e.Game.ID].game:
			s.Totals[e.Game.Category.Mode].add(*e.Game)
			s.addGame(*e.Game, outcomes[e.Game.ID].status == shown)
		}
	}
	return s
}

func compareEntries(a, b Entry) int {
	if a.At() != b.At() {
		return cmp.Compare(a.At(), b.At())
	}
	return cmp.Compare(a.FileName(), b.FileName())
}
