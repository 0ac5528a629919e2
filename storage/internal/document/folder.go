package document

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/google/uuid"

	"github.com/snake/snake/storage/internal/files"
	"github.com/snake/snake/storage/internal/writer"
)

// DamagedFolder holds the files that were set aside.
const DamagedFolder = "damaged"

// Condition is what reading a file found.
type Condition uint8

// The conditions of a file.
const (
	Intact Condition = iota
	Missing
	Damaged
	Newer
	// Unreadable says nothing of the content, which may well be intact.
	Unreadable
)

// Folder is a player's data folder, with the writer that changes it.
type Folder struct {
	FS     files.FS
	Writer *writer.Writer
	// OnFault hears of the first file that is damaged, the first that is newer
	// and the first that is unreadable.
	OnFault func(found Condition, path string, cause error)

	mu       sync.Mutex
	reported [Unreadable + 1]bool
}

// Report passes a fault to OnFault, if it is the first of its kind.
func (f *Folder) Report(found Condition, path string, cause error) {
	f.mu.Lock()
	first := !f.reported[found]
	f.reported[found] = true
	f.mu.Unlock()
	if first {
		f.OnFault(found, path, cause)
	}
}

// PartlyUnread reports whether any file has been newer or unreadable.
func (f *Folder) PartlyUnread() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.reported[Newer] || f.reported[Unreadable]
}

// List describes a subfolder's files, without those that other programs drop there.
func (f *Folder) List(subfolder string, extensions ...string) ([]files.Info, error) {
	listed, err := f.FS.List(subfolder)
	return slices.DeleteFunc(listed, func(file files.Info) bool {
		return !slices.Contains(extensions, path.Ext(file.Name)) || strings.HasPrefix(path.Base(file.Name), ".")
	}), err
}

// ListIDs returns the UUIDs after which a subfolder's files are named, in order and each once.
func (f *Folder) ListIDs(subfolder string, extensions ...string) ([]uuid.UUID, error) {
	listed, err := f.List(subfolder, extensions...)
	var ids []uuid.UUID
	for _, file := range listed {
		if id, ok := IDInName(file.Name); ok {
			ids = append(ids, id)
		}
	}
	slices.SortFunc(ids, CompareIDs)
	return slices.Compact(ids), err
}

// IDInName returns the UUID after which a file is named.
func IDInName(name string) (uuid.UUID, bool) {
	id, err := uuid.Parse(strings.TrimSuffix(path.Base(name), path.Ext(name)))
	return id, err == nil
}

// CompareIDs orders UUIDs as their text is ordered.
func CompareIDs(a, b uuid.UUID) int { return slices.Compare(a[:], b[:]) }

// SetAside moves a file to the [DamagedFolder].
func (f *Folder) SetAside(name string) error {
	// Another running copy may have got there first.
	if err := f.FS.Move(name, SetAsideName(name)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// SetAsideName returns a free name in the [DamagedFolder].
func SetAsideName(name string) string {
	return path.Join(DamagedFolder, rand.Text()[:10]+"-"+path.Base(name))
}
