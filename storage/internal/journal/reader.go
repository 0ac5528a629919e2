package journal

import (
	"path"
	"strings"

	"github.com/snake/snake/storage/internal/document"
	"github.com/snake/snake/storage/internal/files"
)

// listFiles lists visibility entries last. They are written before their games,
// so none is missed for a game that is listed.
func listFiles(folder *document.Folder) ([]files.Info, error) {
	entries, err := folder.List(Folder, document.Extension)
	if err != nil {
		return nil, err
	}
	visibility, err := folder.List(VisibilityFolder, document.Extension, document.BackupExtension)
	return append(entries, visibility...), err
}

// reader gathers a history from its files, and sums up those files.
type reader struct {
	folder  *document.Folder
	history History
	digests Digests
	// incomplete holds the visibility entries that have lost one of their two files.
	incomplete []Entry
	// recoverSplits may be nil. What it finds is not written, since entries never change.
	recoverSplits func(Game) Splits
}

func newReader(folder *document.Folder) *reader { return &reader{folder: folder, history: History{}} }

func (r *reader) read(file files.Info) {
	if path.Dir(file.Name) != VisibilityFolder {
		if e, found, _ := entryFile(r.folder, file.Name).Load(); found == document.Intact {
			if e.Game != nil && e.Game.lacksSplits() && r.recoverSplits != nil {
				e.Game.Splits = r.recoverSplits(*e.Game)
			}
			r.history[e.FileName()] = e
			r.digests.addFile(file)
		}
		return
	}
	name := strings.TrimSuffix(file.Name, path.Ext(file.Name)) + document.Extension
	if _, done := r.history[name]; done {
		return
	}
	if e, ok, needsRewrite := entryFile(r.folder, name).LoadWithBackup(); ok && r.add(e) && needsRewrite {
		r.incomplete = append(r.incomplete, e)
	}
}

// add reports whether e was missing.
func (r *reader) add(e Entry) bool {
	missing := r.history.Add(e)
	if missing {
		r.digests.addEntry(e)
	}
	return missing
}
