package journal

import (
	"time"

	"github.com/google/uuid"

	"github.com/snake/snake/internal/progress"
	"github.com/snake/snake/storage/internal/files"
	"github.com/snake/snake/storage/internal/writer"
)

const (
	// Small is how many files are read in one go. A journal of fewer is checked
	// before the first frame; a larger one is rebuilt in the background.
	Small = 200
	// rebuildPause between batches lets a browser, which has one thread, draw.
	rebuildPause = time.Millisecond
	// progressSteps is how often the screens hear of a rebuild's progress.
	progressSteps = 20
)

// rebuild is the making of a new summary from every file.
type rebuild struct {
	*reader
	files []files.Info
	next  int
	// written holds the entries that were written after the files were listed.
	written []Entry
	// outdated is set if there may be files that were not listed.
	outdated bool
}

// Open checks a small journal at once, and reports whether it has. If not, the
// caller must have the writer run [Journal.Sync].
func (j *Journal) Open() (checked bool) {
	if !j.config.Folder.FS.HoldsAtLeast(Folder, Small) {
		_, err := j.Sync()
		return err == nil
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	j.lost = j.summary.Entries < Small
	j.rebuilding = j.lost
	return false
}

// Rebuilding reports whether the summary is being made anew, and the share that is done.
func (j *Journal) Rebuilding() (share float64, busy bool) {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.share, j.rebuilding
}

// Sync makes the summary agree with the files, and reports whether it now does.
// If not, a rebuild goes on in the background. It runs on the writer.
func (j *Journal) Sync() (agrees bool, err error) {
	if j.rebuild != nil {
		j.rebuild.outdated = true
		return false, nil
	}
	listed, err := listFiles(j.config.Folder)
	if err != nil {
		return false, err
	}
	if j.agreesWith(listed) {
		j.setProgress(0, false)
		return true, nil
	}
	j.rebuild = &rebuild{reader: newReader(j.config.Folder), files: listed}
	j.rebuild.recoverSplits = j.config.RecoverSplits
	err = j.continueRebuild()
	return j.rebuild == nil, err
}

// SyncNow is [Journal.Sync] for other goroutines. It sees any rebuild through,
// even while a game is being played. If it is cancelled, the writer does the rest.
func (j *Journal) SyncNow(meter *progress.Meter) error {
	var done, total int
	step := func() (err error) {
		j.rebuild = nil // its list of files may be out of date
		_, err = j.Sync()
		return err
	}
	for {
		err := j.config.Folder.Writer.Do(func() error {
			err := step()
			if done, total = 0, 0; j.rebuild != nil {
				done, total = j.rebuild.next, len(j.rebuild.files)
			}
			return err
		})
		if err != nil || total == 0 {
			return err
		}
		if err := meter.Advance(done, total); err != nil {
			return err
		}
		step = j.continueRebuild
	}
}

// agreesWith also learns the games' scores from the names of their files.
func (j *Journal) agreesWith(listed []files.Info) bool {
	onDisk := make(map[string]bool, len(listed))
	scores := make(map[uuid.UUID]int, len(listed))
	var digests Digests
	for _, file := range listed {
		onDisk[file.Name] = true
		digests.addFile(file)
		if name := parseFileName(file.Name); name.kind == "game" {
			scores[name.game] = max(scores[name.game], name.number)
		}
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	countedTwice := !j.listed && j.uncount(scores)
	for id, score := range j.scores {
		scores[id] = max(scores[id], score)
	}
	j.scores, j.listed = scores, true
	for name, e := range j.unwritten {
		if !onDisk[name] {
			digests.addEntry(e)
		}
	}
	return digests == j.summary.Digests && (j.summary.Timed || j.summary.Entries == 0) && !countedTwice
}

// uncount takes back games that were counted before the journal was known to
// have them, or a rebuild would take the surplus for lost history. It needs the lock.
func (j *Journal) uncount(inJournal map[uuid.UUID]int) (found bool) {
	for _, e := range j.unwritten {
		if e.Game == nil {
			continue
		}
		if _, has := inJournal[e.Game.ID]; has {
			j.summary, found = j.summary.clone(), true
			j.summary.Totals[e.Game.Category.Mode].Games--
		}
	}
	return found
}

// continueRebuild reads one batch, so that a waiting save gets its turn.
func (j *Journal) continueRebuild() error {
	r := j.rebuild
	if r == nil {
		return nil
	}
	for end := min(r.next+Small, len(r.files)); r.next < end; r.next++ {
		r.read(r.files[r.next])
	}
	if r.next < len(r.files) {
		j.setProgress(float64(r.next*progressSteps/len(r.files))/progressSteps, true)
		j.config.Folder.Writer.Add(writer.Job{Key: "rebuild", Idle: true, Delay: rebuildPause, Run: j.continueRebuild})
		return nil
	}
	j.rebuild = nil
	for replaced := false; !replaced; {
		replaced = j.replaceSummary(r)
	}
	j.setProgress(0, false)
	j.config.Changed()
	if r.outdated {
		j.config.Outdated()
	}
	return nil
}

// replaceSummary also writes again any entry that only the old summary still
// has. It works without the lock, and fails if the summary changes meanwhile.
func (j *Journal) replaceSummary(r *rebuild) bool {
	old, unwritten := j.snapshot()
	for _, e := range append(unwritten, r.written...) {
		r.add(e)
	}
	for _, e := range old.entries() {
		if r.add(e) {
			r.incomplete = append(r.incomplete, e)
		}
	}
	fresh := r.history.summarize()
	fresh.Entries, fresh.Digests = len(r.history), r.digests
	fresh.keepStatistics(old)

	j.mu.Lock()
	defer j.mu.Unlock()
	if j.summary != old {
		return false
	}
	for _, e := range r.incomplete {
		j.writeLater(e)
	}
	j.summary = fresh
	j.config.Edited()
	return true
}

func (j *Journal) setProgress(share float64, rebuilding bool) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if share != j.share || rebuilding != j.rebuilding {
		j.share, j.rebuilding, j.lost = share, rebuilding, j.lost && rebuilding
		j.config.Changed()
	}
}
