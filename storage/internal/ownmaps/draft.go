package ownmaps

import (
	"bytes"
	"sync"

	"github.com/google/uuid"

	"github.com/snake/snake/storage/internal/document"
	"github.com/snake/snake/storage/internal/writer"
)

// DraftFile is the name of the draft's file, and the key of the job that writes it.
const DraftFile = "draft.json"

// DraftFormat is that of the draft's file.
var DraftFormat = document.Format[Draft]{Newest: 1}

// Draft is the editor's unsaved work.
type Draft struct {
	Of   uuid.UUID `json:"of"`
	Data []byte    `json:"data"`
}

// DraftKeeper holds the one draft. It is safe for concurrent use.
type DraftKeeper struct {
	file document.File[Draft]
	maps *Maps

	mu    sync.Mutex
	draft *Draft
}

// OpenDraft reads the draft that lies beside the maps.
func OpenDraft(maps *Maps) *DraftKeeper {
	k := &DraftKeeper{file: document.File[Draft]{Folder: maps.folder, Name: DraftFile, Decode: DraftFormat.Decode}, maps: maps}
	switch draft, ok, needsRewrite := k.file.LoadWithBackup(); {
	case needsRewrite:
		k.Set(draft)
	case ok:
		k.draft = &draft
	}
	return k
}

// Get returns the draft, if there is one.
func (k *DraftKeeper) Get() (Draft, bool) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.draft == nil {
		return Draft{}, false
	}
	return Draft{k.draft.Of, bytes.Clone(k.draft.Data)}, true
}

// Set replaces the draft.
func (k *DraftKeeper) Set(draft Draft) {
	draft.Data = bytes.Clone(draft.Data)
	k.mu.Lock()
	defer k.mu.Unlock()
	k.draft = &draft
	k.file.Folder.Writer.Add(writer.Job{Key: DraftFile, Run: func() error {
		return k.file.PutWithBackup(DraftFormat.Encode(draft), document.Never)
	}})
}

// Drop forgets the draft, but removes its file only once every map is written.
func (k *DraftKeeper) Drop() {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.draft == nil {
		return
	}
	k.draft = nil
	k.file.Folder.Writer.Add(writer.Job{Key: DraftFile, Run: func() error {
		if err := k.maps.WriteAll(); err != nil {
			return err
		}
		return k.file.RemoveWithBackup(document.Never)
	}})
}
