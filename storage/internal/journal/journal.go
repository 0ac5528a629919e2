package journal

import (
	"maps"
	"path"
	"slices"
	"sync"

	"github.com/google/uuid"

	"github.com/snake/snake/storage/internal/document"
	"github.com/snake/snake/storage/internal/writer"
)

// Config connects a journal to its store. No function may call the journal.
type Config struct {
	Folder *document.Folder
	Now    document.Clock
	// Summary is the one that was stored, or empty.
	Summary *Summary
	// Edited is called whenever the summary needs storing again.
	Edited func()
	// Changed is called when background work has changed what a screen would show.
	Changed func()
	// Outdated is called after a rebuild during which [Journal.Sync] was called.
	Outdated func()
	// RecoverSplits is asked for the splits of a game that the first release stored.
	RecoverSplits func(Game) Splits
}

// Journal is the history on one device. It is safe for concurrent use.
type Journal struct {
	config Config
	// rebuild is the one under way, if any. It belongs to the writer.
	rebuild *rebuild

	mu sync.Mutex
	// summary is replaced, never changed.
	summary *Summary
	// scores holds each game's highest score. It is whole once listed is set.
	scores map[uuid.UUID]int
	listed bool
	// unwritten holds the entries that are not yet durable.
	unwritten History
	// rebuilding is set while the summary is known to be wrong, and lost too
	// if it is not worth showing. share is how far the rebuild has come.
	rebuilding, lost bool
	share            float64
}

// New returns a journal that trusts the given summary until [Journal.Open].
func New(config Config) *Journal {
	return &Journal{config: config, summary: config.Summary, scores: map[uuid.UUID]int{}, unwritten: History{}}
}

// Summary returns the summary, for storing.
func (j *Journal) Summary() *Summary {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.summary
}

// Shown returns the summary for screens. It is empty while a lost one is
// rebuilt, when the games of this run alone would pass for the best ever.
func (j *Journal) Shown() *Summary {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.lost {
		return new(Summary)
	}
	return j.summary
}

// Score returns the score at which a game counts.
func (j *Journal) Score(id uuid.UUID) (score int, counted bool) {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.score(id)
}

func (j *Journal) score(id uuid.UUID) (score int, counted bool) {
	score, counted = j.scores[id]
	if game := j.summary.find(id); game != nil {
		return max(score, game.Score), true
	}
	return score, counted
}

// Count stamps a game and enters it, unless it already counts with as high a
// score. The caller must then have the writer run [Journal.WriteGame].
func (j *Journal) Count(game Game) (entered bool) {
	j.mu.Lock()
	defer j.mu.Unlock()
	earlierScore, again := j.score(game.ID)
	if again && game.Score <= earlierScore {
		return false
	}
	game.At, j.scores[game.ID] = j.config.Now.After(j.summary.Latest), game.Score
	j.enter(Entry{Game: &game}, func(s *Summary) {
		if again {
			// The earlier result cannot be taken out of the totals. Leaving
			// the digest out of date has the next sync work them out anew.
			s.Digests = j.summary.Digests
			s.removeGame(game.ID)
		} else {
			s.Totals[game.Category.Mode].add(game)
		}
		s.addGame(game, true)
	})
	return true
}

// RenameKey is the key of the job that writes a game's renamings.
func RenameKey(id uuid.UUID) string { return path.Join(Folder, "rename_"+id.String()) }

// Rename puts a name on a game that is on a list.
func (j *Journal) Rename(id uuid.UUID, name string) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if game := j.summary.find(id); game != nil && game.Name != name {
		renaming := Renaming{id, j.config.Now.After(j.summary.Latest), name}
		j.enter(Entry{Rename: &renaming}, func(s *Summary) { s.rename(renaming) })
		j.config.Folder.Writer.Add(writer.Job{Key: RenameKey(id), Run: func() error { return j.WriteGame(id) }})
	}
}

// Clear empties the lists.
func (j *Journal) Clear() {
	j.mu.Lock()
	defer j.mu.Unlock()
	e := Entry{Cleared: j.config.Now.After(j.summary.Latest)}
	j.enter(e, func(s *Summary) { s.Cleared, s.Tables, s.Fastest, s.Recent = e.Cleared, nil, nil, nil })
	j.writeLater(e)
}

// enter adds a new entry, whose effect on the lists is apply. It needs the lock.
func (j *Journal) enter(e Entry, apply func(*Summary)) {
	next := j.summary.clone()
	next.Timed = next.Timed || next.Entries == 0
	next.Entries, next.Latest = next.Entries+1, e.At()
	next.addEntry(e)
	apply(next)
	j.summary = next
	j.unwritten.Add(e)
	j.config.Edited()
}

// writeLater needs the lock.
func (j *Journal) writeLater(e Entry) {
	j.unwritten.Add(e)
	j.config.Folder.Writer.Add(writer.Job{Key: e.FileName(), Run: func() error { return j.Write(e) }})
}

// WriteGame writes a game's waiting entries. It runs on the writer.
func (j *Journal) WriteGame(id uuid.UUID) error {
	_, unwritten := j.snapshot()
	for _, e := range unwritten {
		if e.concerns(id) {
			if err := j.Write(e); err != nil {
				return err
			}
		}
	}
	return nil
}

// Write stores an entry, which the summary takes in at the next sync if it
// lacks it. It runs on the writer.
func (j *Journal) Write(e Entry) (err error) {
	if file, data := entryFile(j.config.Folder, e.FileName()), Format.Encode(e); e.Visibility != nil {
		err = file.PutWithBackup(data, document.Never)
	} else {
		err = file.Put(data, document.Always)
	}
	if err != nil {
		return err
	}
	if j.rebuild != nil {
		j.rebuild.written = append(j.rebuild.written, e)
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	delete(j.unwritten, e.FileName())
	return nil
}

func (j *Journal) snapshot() (summary *Summary, unwritten []Entry) {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.summary, slices.SortedFunc(maps.Values(j.unwritten), compareEntries)
}

func entryFile(folder *document.Folder, name string) document.File[Entry] {
	return document.File[Entry]{Folder: folder, Name: name, Decode: Format.Decode}
}
