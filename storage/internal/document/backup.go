package document

import (
	"path"
	"strings"

	"github.com/snake/snake/storage/internal/writer"
)

// BackupExtension ends the name of a file's second copy. What cannot be rebuilt
// has one. It is written last and removed first.
const BackupExtension = ".spare"

// BackupName returns the name of a file's backup.
func BackupName(name string) string {
	return strings.TrimSuffix(name, path.Ext(name)) + BackupExtension
}

// Backup returns the file's backup.
func (f File[T]) Backup() File[T] {
	f.Name = BackupName(f.Name)
	return f
}

// LoadWithBackup reads the file, or else its backup. If one of the two is
// lost, needsRewrite is set.
func (f File[T]) LoadWithBackup() (value T, ok, needsRewrite bool) {
	value, found, _ := f.Load()
	backup, backupFound, _ := f.Backup().Load()
	lost := func(c Condition) bool { return c == Missing || c == Damaged }
	if lost(found) && backupFound == Intact {
		return backup, true, true
	}
	if found != Intact {
		var none T
		return none, false, false
	}
	return value, true, lost(backupFound)
}

// PutWithBackup writes the file and its backup, unless the file in place is to
// be kept. If that file is newer, the error is [writer.ErrSkipped].
func (f File[T]) PutWithBackup(data []byte, keep func(old T) bool) error {
	switch free, found, err := f.prepareOverwrite(keep); {
	case found == Newer:
		return writer.ErrSkipped
	case !free:
		return err
	}
	if err := f.Folder.FS.Write(f.Name, data); err != nil {
		return err
	}
	return f.Backup().Put(data, Never)
}

// RemoveWithBackup takes the backup first: left alone, it would bring the file back.
func (f File[T]) RemoveWithBackup(keep func(old T) bool) error {
	if err := f.Backup().Remove(keep); err != nil {
		return err
	}
	return f.Remove(keep)
}
