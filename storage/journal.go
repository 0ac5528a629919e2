package storage

import (
	"hash/crc32"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/google/uuid"

	"github.com/snake/snake/storage/internal/files"
	"github.com/snake/snake/storage/internal/writer"
)

// enter applies a new entry and has it written. It needs the lock.
func (s *Store) enter(e entry) {
	s.summary.apply(e)
	s.summary.Entries++
	s.summary.Digest += e.mark()
	s.queueEntry(e)
	s.writePreferences()
}

// queueEntry needs the lock.
func (s *Store) queueEntry(e entry) {
	s.edits++
	s.unwritten[e.name()] = e
	s.writer.Add(writer.Job{Key: e.name(), Run: func() error { return s.writeEntry(e) }})
}

func (s *Store) writeEntry(e entry) error {
	if err := put(s, e.name(), seal(e), unseal[entry], always); err != nil {
		return err
	}
	s.locked(func() { delete(s.unwritten, e.name()) })
	return nil
}

// mark is a file's share of a digest. Entries never change, so names and
// sizes show what is new, gone or cut short without a file being opened.
func mark(file files.Info) uint32 {
	return crc32.Update(uint32(file.Size), crc32.IEEETable, []byte(file.Name))
}

func (e entry) mark() uint32 { return mark(files.Info{Name: e.name(), Size: len(seal(e))}) }

// reconcile makes the summary agree with the journal. It only reads; what it
// finds to mend, it leaves to the writer.
func (s *Store) reconcile() error {
	// An entry is written before its replay, so each replay listed first has its entry listed.
	if err := s.listReplays(); err != nil {
		return err
	}
	listed, err := s.list(journalFolder, documentExtension)
	if err != nil {
		return err
	}
	if !s.agreesWith(listed) {
		s.rebuild(s.readJournal(listed))
	}
	return nil
}

func (s *Store) agreesWith(listed []files.Info) bool {
	marks := make(map[string]uint32, len(listed))
	counted := make(map[GameID]bool, len(listed))
	var digest uint32
	for _, file := range listed {
		marks[file.Name] = mark(file)
		digest += marks[file.Name]
		if rest, isGame := strings.CutPrefix(path.Base(file.Name), "game_"); isGame {
			text, _, _ := strings.Cut(rest, "_")
			if id, err := uuid.Parse(text); err == nil {
				counted[id] = true
			}
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	recounted := !s.surveyed && s.uncount(counted)
	s.counted, s.surveyed = counted, true
	for name, e := range s.unwritten {
		if e.Game != nil {
			counted[e.Game.ID] = true
		}
		if _, written := marks[name]; !written {
			digest += e.mark()
		}
	}
	return digest == s.summary.Digest && !recounted
}

// uncount takes back games that were counted before the journal was known to
// have them, or a rebuild would take the surplus for lost history. It needs the lock.
func (s *Store) uncount(inJournal map[GameID]bool) (found bool) {
	for _, e := range s.unwritten {
		if e.Game != nil && inJournal[e.Game.ID] {
			s.summary.Totals[e.Game.Category.Mode].Games--
			found = true
		}
	}
	return found
}

// journal is a set of entries by name, with the digest of their files.
type journal struct {
	entries map[string]entry
	digest  uint32
}

func (s *Store) readJournal(listed []files.Info) journal {
	j := journal{entries: make(map[string]entry, len(listed))}
	for _, file := range listed {
		if e, found, _ := load(s, file.Name, unseal[entry]); found == sound {
			j.entries[e.name()] = e
			j.digest += mark(file)
		}
	}
	return j
}

// add reports whether e was missing.
func (j *journal) add(e entry) bool {
	if _, has := j.entries[e.name()]; has {
		return false
	}
	j.entries[e.name()] = e
	j.digest += e.mark()
	return true
}

func (s *Store) unwrittenEntries() []entry { return slices.Collect(maps.Values(s.unwritten)) }
