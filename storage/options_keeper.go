package storage

import (
	"maps"
	"reflect"
	"sync"

	"github.com/snake/snake/storage/internal/document"
	"github.com/snake/snake/storage/internal/writer"
)

const optionsFile = "options.json"

// datedOptions lets the later of two copies be told.
type datedOptions struct {
	at      document.Stamp
	options Options
}

// optionKeeper keeps the options in step with their file, which other running
// copies write too.
type optionKeeper struct {
	file document.File[optionsDocument]
	now  document.Clock
	// edited has Preferences written, and changed tells the screens.
	edited, changed func()

	mu sync.Mutex
	// stored is the file as last seen. Where current differs, it has yet to be written.
	current, stored datedOptions
}

// openOptions takes the later of the file and the copy from Preferences, and updates the other.
func openOptions(folder *document.Folder, now document.Clock, inPreferences optionsDocument, edited, changed func()) *optionKeeper {
	k := &optionKeeper{
		file: document.File[optionsDocument]{Folder: folder, Name: optionsFile, Decode: optionsFormat.Decode},
		now:  now, edited: edited, changed: changed,
	}
	inFile, ok, needsRewrite := k.file.LoadWithBackup()
	known := defaultOptions()
	// The first release leaves the backup alone, so the added options outlast it there.
	if backup, found, _ := k.file.Backup().Inspect(); found == document.Intact {
		known = backup.dated(known).options
	}
	k.current = datedOptions{options: known}
	if inPreferences.At > 0 {
		k.current = inPreferences.dated(known)
	}
	k.stored = datedOptions{options: k.current.options}
	if ok {
		k.stored = inFile.dated(k.current.options)
	}
	if k.stored.at > k.current.at {
		edited()
	}
	if k.stored.at >= k.current.at {
		k.current = k.stored
	}
	if needsRewrite || k.current.at > k.stored.at {
		k.writeLater()
	}
	return k
}

func (k *optionKeeper) get() Options {
	options := k.snapshot().options
	options.Keys = maps.Clone(options.Keys)
	return options
}

func (k *optionKeeper) document() optionsDocument { return k.snapshot().document() }

func (k *optionKeeper) snapshot() datedOptions {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.current
}

// set reports whether anything has changed.
func (k *optionKeeper) set(options Options) bool {
	options = options.normalized()
	k.mu.Lock()
	defer k.mu.Unlock()
	if reflect.DeepEqual(options, k.current.options) {
		return false
	}
	k.current = datedOptions{k.now.After(k.current.at), options}
	k.writeLater()
	k.edited()
	return true
}

func (k *optionKeeper) writeLater() {
	k.file.Folder.Writer.Add(writer.Job{Key: optionsFile, Run: k.write})
}

func (k *optionKeeper) write() error {
	k.mergeFile()
	written := k.snapshot()
	if err := k.file.PutWithBackup(optionsFormat.Encode(written.document()), document.Never); err != nil {
		return err
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	k.stored = written
	return nil
}

// mergeFile takes in what another running copy has changed. It runs on the writer.
func (k *optionKeeper) mergeFile() {
	inFile, found, _ := k.file.Inspect()
	k.mu.Lock()
	defer k.mu.Unlock()
	if found != document.Intact || inFile.At <= k.stored.at {
		return
	}
	theirs := inFile.dated(k.stored.options)
	merged := theirs
	if k.current.at > k.stored.at {
		merged = datedOptions{max(k.current.at, theirs.at+1), mergeOptions(k.stored.options, k.current.options, theirs.options)}
	}
	k.current, k.stored = merged, theirs
	k.edited()
	k.changed()
}
