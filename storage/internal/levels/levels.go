// Package levels keeps the best result of each level of the journey.
//
// A result's file never changes, and is removed only once a better one is on
// the disk. So neither a crash nor a second running copy can lose progress.
package levels

import (
	"maps"
	"path"
	"strconv"
	"strings"
	"sync"

	"github.com/snake/snake/storage/internal/document"
	"github.com/snake/snake/storage/internal/writer"
)

// Levels is the player's progress. It is safe for concurrent use.
type Levels struct {
	folder *document.Folder
	// onDisk holds the files that have been read or written, by name. Once
	// opened, it belongs to the writer.
	onDisk map[string]Result

	mu   sync.Mutex
	best Best
}

// Open reads the results.
func Open(folder *document.Folder) *Levels {
	l := &Levels{folder: folder, onDisk: map[string]Result{}, best: Best{}}
	_, _ = l.Load() // a bad disk shows in the journal too
	return l
}

// JobKey is the key of the writer's job that stores a level's result.
func JobKey(level int) string { return path.Join(Folder, strconv.Itoa(level)) }

// Best returns a copy of the best results.
func (l *Levels) Best() Best {
	l.mu.Lock()
	defer l.mu.Unlock()
	return maps.Clone(l.best)
}

// Add stores a result in the background, if it is its level's best.
func (l *Levels) Add(r Result) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.best.Add(r) {
		l.folder.Writer.Add(writer.Job{Key: JobKey(r.Level), Run: func() error { return l.Write(r) }})
	}
}

// Write stores a result, and removes those that it beats. It runs on the writer.
func (l *Levels) Write(r Result) error {
	if err := l.file(r.FileName()).PutWithBackup(Format.Encode(r), document.Never); err != nil {
		return err
	}
	l.note(r.FileName(), r)
	for name, old := range l.onDisk {
		// A beaten result that cannot be removed does no harm.
		if old.Level == r.Level && r.Beats(old) && l.file(name).RemoveWithBackup(document.Never) == nil {
			delete(l.onDisk, name)
		}
	}
	return nil
}

// Load reads the files that are new, and reports whether any is an
// improvement. It runs on the writer.
func (l *Levels) Load() (improved bool, err error) {
	listed, err := l.folder.List(Folder, document.Extension, document.BackupExtension)
	var repairs []writer.Job
	for _, file := range listed {
		name := strings.TrimSuffix(file.Name, path.Ext(file.Name)) + document.Extension
		if _, known := l.onDisk[name]; known || !strings.HasPrefix(path.Base(name), FilePrefix) {
			continue
		}
		r, ok, needsRewrite := l.file(name).LoadWithBackup()
		if needsRewrite {
			repairs = append(repairs, writer.Job{Key: "repair " + name, Run: func() error { return l.Write(r) }})
		}
		improved = ok && l.note(name, r) || improved
	}
	// While opening, a repair that began sooner would share onDisk with this goroutine.
	for _, repair := range repairs {
		l.folder.Writer.Add(repair)
	}
	return improved, err
}

// note takes in a result that is on the disk, and reports whether it is an improvement.
func (l *Levels) note(name string, r Result) bool {
	l.onDisk[name] = r
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.best.Add(r)
}

func (l *Levels) file(name string) document.File[Result] {
	return document.File[Result]{Folder: l.folder, Name: name, Decode: Format.Decode}
}
