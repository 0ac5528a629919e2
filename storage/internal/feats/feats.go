// Package feats keeps the progress towards achievements, which outlives the
// replays that it was worked out from.
package feats

import (
	"hash/crc32"
	"maps"
	"slices"
	"sync"

	"github.com/google/uuid"

	"github.com/snake/snake/internal/achievement"
	"github.com/snake/snake/storage/internal/document"
	"github.com/snake/snake/storage/internal/writer"
)

// File holds the progress. It has a backup, since it cannot all be rebuilt.
const File = "achievements.json"

// Format is that of the file. A new measure needs no new version, as unknown ones are kept.
var Format = document.Format[Document]{Newest: 1, Validate: func(d Document) error { return d.Progress.Validate() }}

// Document is what the file holds.
type Document struct {
	Progress achievement.Progress `json:"progress"`
	// Studied marks the stored replays that Progress takes account of.
	Studied []Mark `json:"studied,omitempty"`
}

// Mark stands for a game in a quarter of the room that its ID takes.
type Mark uint32

func markOf(id uuid.UUID) Mark { return Mark(crc32.ChecksumIEEE(id[:])) }

// Keeper holds the progress on one device. It is safe for concurrent use.
type Keeper struct {
	file    document.File[Document]
	changed func()

	mu sync.Mutex
	// progress and told are replaced, never changed.
	progress, told achievement.Progress
	studied        map[Mark]bool
	// waiting are the stored replays that have yet to be studied.
	waiting []uuid.UUID
}

// Open reads the file. changed is called when background work has made progress.
func Open(folder *document.Folder, changed func()) *Keeper {
	k := &Keeper{file: document.File[Document]{Folder: folder, Name: File, Decode: Format.Decode}, changed: changed, studied: map[Mark]bool{}}
	stored, _, needsRewrite := k.file.LoadWithBackup()
	k.progress, k.told = achievement.Progress{}.Merged(stored.Progress), stored.Progress
	for _, mark := range stored.Studied {
		k.studied[mark] = true
	}
	if needsRewrite {
		k.writeLater()
	}
	return k
}

// Progress returns all the progress so far.
func (k *Keeper) Progress() achievement.Progress {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.progress
}

// Tell notes what the player has been told of, and returns what that was before.
func (k *Keeper) Tell(now achievement.Progress) (before achievement.Progress) {
	k.mu.Lock()
	defer k.mu.Unlock()
	before, k.told = k.told, now
	return before
}

// Add takes in progress, and stores it if any is new.
func (k *Keeper) Add(progress achievement.Progress) {
	if k.merge(progress) {
		k.writeLater()
	}
}

func (k *Keeper) merge(progress achievement.Progress) (gained bool) {
	k.mu.Lock()
	defer k.mu.Unlock()
	before := k.progress
	k.progress = before.Merged(progress)
	return !maps.Equal(before, k.progress)
}

// MergeFile takes in what another running copy has stored. It runs on the writer.
func (k *Keeper) MergeFile() {
	if stored, found, _ := k.file.Load(); found == document.Intact && k.merge(stored.Progress) {
		k.changed()
	}
}

func (k *Keeper) writeLater() {
	k.file.Folder.Writer.Add(writer.Job{Key: File, Idle: true, Run: k.write})
}

func (k *Keeper) write() error {
	k.MergeFile()
	k.mu.Lock()
	stored := Document{k.progress, slices.Sorted(maps.Keys(k.studied))}
	k.mu.Unlock()
	return k.file.PutWithBackup(Format.Encode(stored), document.Never)
}
