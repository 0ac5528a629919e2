package storage

import (
	"cmp"
	"maps"
	"slices"
)

// rebuild replaces the summary with one made from j, and gives the journal
// back any entry that only the old summary still has.
func (s *Store) rebuild(j journal) {
	// The work is done without the lock, and done again if a game ends meanwhile.
	for done := false; !done; {
		var old summary
		var edits int
		var unwritten []entry
		s.locked(func() { old, edits, unwritten = s.summary.clone(), s.edits, s.unwrittenEntries() })
		for _, e := range unwritten {
			j.add(e)
		}
		for _, e := range old.entries() {
			if j.add(e) {
				s.locked(func() { s.queueEntry(e) })
				edits++
			}
		}
		fresh := j.summarise()
		fresh.keepHistory(old)
		s.locked(func() {
			if done = edits == s.edits; done {
				s.summary = fresh
				s.writePreferences()
			}
		})
	}
	s.changed()
}

// summarise counts each game once, at its highest score.
func (j *journal) summarise() summary {
	highest := make(map[GameID]int, len(j.entries))
	for _, e := range j.entries {
		if e.Game != nil {
			highest[e.Game.ID] = max(highest[e.Game.ID], e.Game.Score)
		}
	}
	m := summary{Entries: len(j.entries), Digest: j.digest}
	for _, e := range slices.SortedFunc(maps.Values(j.entries), inOrder) {
		if e.Game == nil || e.Game.Score == highest[e.Game.ID] {
			m.apply(e)
		}
	}
	return m
}

func inOrder(a, b entry) int {
	if a.at() != b.at() {
		return cmp.Compare(a.at(), b.at())
	}
	return cmp.Compare(a.name(), b.name())
}

// entries returns the part of the journal that the summary holds whole.
func (m *summary) entries() (entries []entry) {
	if m.Cleared != 0 {
		entries = append(entries, entry{Cleared: m.Cleared})
	}
	for r := range m.records {
		entries = append(entries, entry{Game: r})
		if r.NamedAt != 0 {
			entries = append(entries, entry{Rename: &renaming{r.ID, r.NamedAt, r.Name}})
		}
	}
	return entries
}

// keepHistory covers a lost entry that was on no list: its game lives on in the old totals.
func (m *summary) keepHistory(old summary) {
	for mode, t := range old.Totals {
		if t.Games > m.Totals[mode].Games {
			m.Totals[mode] = t
		}
	}
	for _, day := range old.Days {
		m.addDay(day)
	}
}
