package journal

import (
	"maps"
	"slices"

	"github.com/google/uuid"

	"github.com/snake/snake/internal/progress"
	"github.com/snake/snake/storage/internal/document"
)

// maxVisibilityGames keeps a visibility entry under 400 kB.
const maxVisibilityGames = 10_000

// History reads the whole history, with what has yet to be written.
func (j *Journal) History(meter *progress.Meter) (History, error) {
	all, _, err := j.readHistory(func(uuid.UUID) bool { return true }, meter)
	return all, err
}

// readHistory reads the entries that bear on the wanted games. onDisk leaves
// out those that only memory has.
func (j *Journal) readHistory(wanted func(uuid.UUID) bool, meter *progress.Meter) (all, onDisk History, err error) {
	// Memory comes first: what has left it by the time of the listing is on the disk.
	summary, unwritten := j.snapshot()
	listed, err := listFiles(j.config.Folder)
	if err != nil {
		return nil, nil, err
	}
	r := newReader(j.config.Folder)
	for n, file := range listed {
		if name := parseFileName(file.Name); name.kind != "game" && name.kind != "rename" || wanted(name.game) {
			r.read(file)
		}
		if err := meter.Advance(n, len(listed)); err != nil {
			return nil, nil, err
		}
	}
	all = maps.Clone(r.history)
	for _, e := range append(unwritten, summary.entries()...) {
		all.Add(e)
	}
	return all, r.history, nil
}

// Gains counts what an import adds to a journal.
type Gains struct {
	// Games were not here. So many of them, Hidden, had been cleared where they come from.
	Games, Hidden int
	// Improved games were here, and were finished with a higher score elsewhere.
	Improved int
	// Renamed games were here, and were given a name elsewhere.
	Renamed int
	// Restored games were here, but off the lists.
	Restored int
}

// Addition is an entry to be written, and what that gains.
type Addition struct {
	Entry Entry
	Gains Gains
}

// Plan is how to import a history.
type Plan struct {
	// Additions are to be written in order. Stopping after any of them takes no score away.
	Additions []Addition
	// Restorable is how many games were cleared here, but not where the history comes from.
	Restorable int
}

// Plan works out an import, and changes nothing. The offered clearings are not
// taken over: they only keep the games that are new here off the lists. If
// restore is set, games that were cleared here but not there are shown again.
func (j *Journal) Plan(offered History, restore bool, meter *progress.Meter) (Plan, error) {
	theirs := offered.Outcomes()
	own, onDisk, err := j.readHistory(func(id uuid.UUID) bool { return theirs[id].status != absent }, meter)
	if err != nil {
		return Plan{}, err
	}
	m := merger{before: own.Outcomes(), theirs: theirs, restore: restore, renamed: map[uuid.UUID]bool{}}
	latest := j.Summary().Latest
	var additions []Addition
	for _, e := range slices.SortedFunc(maps.Values(offered), compareEntries) {
		if _, stored := onDisk[e.FileName()]; stored || !m.takes(e) {
			continue
		}
		addition := Addition{Entry: e}
		if own.Add(e) {
			addition.Gains = m.gains(e)
		}
		additions = append(additions, addition)
	}
	for _, e := range own {
		latest = max(latest, e.At())
	}
	plan := m.correctVisibility(own.Outcomes(), j.config.Now.After(latest))
	plan.Additions = append(plan.Additions, additions...)
	return plan, nil
}

// merger decides what becomes of each offered game.
type merger struct {
	before, theirs Outcomes
	restore        bool
	renamed        map[uuid.UUID]bool
}

// takes reports whether an offered entry is a renaming, or the result by which its game is to count.
func (m *merger) takes(e Entry) bool {
	if e.Game == nil {
		return e.Rename != nil && m.theirs[e.Rename.ID].status != absent
	}
	ownScore, _ := m.before.Score(e.Game.ID)
	return e.Game == m.theirs[e.Game.ID].game && e.Game.Score >= ownScore
}

// gains returns what an entry that was not here adds.
func (m *merger) gains(e Entry) Gains {
	if e.Rename != nil {
		id := e.Rename.ID
		if m.before[id].status != shown || m.renamed[id] {
			return Gains{}
		}
		m.renamed[id] = true
		return Gains{Renamed: 1}
	}
	switch own, theirs := m.before[e.Game.ID], m.theirs[e.Game.ID]; {
	case own.status == absent && theirs.status == shown:
		return Gains{Games: 1}
	case own.status == absent:
		return Gains{Games: 1, Hidden: 1}
	default:
		return Gains{Improved: 1}
	}
}

// restorable reports whether only the player's own clearing keeps a game off the lists.
func (m *merger) restorable(id uuid.UUID) bool {
	own, theirs := m.before[id], m.theirs[id]
	return own.status == cleared && theirs.status == shown && theirs.game.Score <= own.game.Score
}

// correctVisibility names each game that would have the wrong status after a
// plain union, whose outcomes are given.
func (m *merger) correctVisibility(union Outcomes, at document.Stamp) Plan {
	var plan Plan
	var restore, show, hide []uuid.UUID
	for _, id := range slices.SortedFunc(maps.Keys(m.theirs), document.CompareIDs) {
		before, after := m.before[id].status, union[id].status
		if m.restorable(id) {
			plan.Restorable++
		}
		wanted := before == shown || m.theirs[id].status == shown && (m.restore || !m.restorable(id))
		switch {
		case wanted && after != shown && (before == cleared || before == hidden):
			restore = append(restore, id)
		case wanted && after != shown:
			show = append(show, id)
		case !wanted && (after == shown || before == absent):
			hide = append(hide, id)
		}
	}
	add := func(ids []uuid.UUID, visible bool, restored int) {
		for games := range slices.Chunk(ids, maxVisibilityGames) {
			entry := Entry{Visibility: &Visibility{at, visible, games}}
			plan.Additions = append(plan.Additions, Addition{entry, Gains{Restored: restored * len(games)}})
		}
	}
	add(restore, true, 1)
	add(show, true, 0)
	add(hide, false, 0)
	return plan
}
