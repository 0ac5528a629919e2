package storage

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/storage/internal/document"
	"github.com/snake/snake/storage/internal/files"
	"github.com/snake/snake/storage/internal/journal"
	"github.com/snake/snake/storage/internal/writer"
)

// Fyne moves a write to the UI thread if it comes within 100 ms of another.
// So everything is under one key, and is written at a slower pace than that.
const (
	preferencesKey   = "snake"
	preferencesDelay = 250 * time.Millisecond
)

type preferencesDocument struct {
	Options optionsDocument `json:"options"`
	Summary journal.Summary `json:"summary"`
}

var preferencesFormat = document.Format[preferencesDocument]{
	Newest:    engine.NewestRulesVersion,
	VersionOf: func(d preferencesDocument) int { return d.Summary.Version() },
	Validate:  func(d preferencesDocument) error { return cmp.Or(d.Options.At.Validate(), d.Summary.Validate()) },
}

// preferences keeps the options and the summary in Fyne Preferences. Once
// loaded, it belongs to the writer.
type preferences struct {
	values fyne.Preferences
	folder *document.Folder
	// current returns what is to be stored.
	current func() preferencesDocument
	// readOnly is set if what is there must be left as it is.
	readOnly bool
	// damaged is a value that has to be set aside before it is overwritten.
	damaged []byte
}

func newPreferences(config Config, folder *document.Folder, current func() preferencesDocument) *preferences {
	if config.Place.damage != nil {
		folder.Report(document.Damaged, preferencesFile, config.Place.damage)
	}
	return &preferences{values: config.Preferences, folder: folder, current: current, readOnly: config.Place.unmovable}
}

// load returns an empty document if there is no usable one.
func (p *preferences) load() preferencesDocument {
	value := []byte(p.values.String(preferencesKey))
	if len(value) == 0 {
		return preferencesDocument{}
	}
	switch doc, err := preferencesFormat.Decode(value); {
	case err == nil:
		return doc
	case document.IsNewer(err):
		p.readOnly = true
		p.folder.Report(document.Newer, preferencesFile, err)
	default:
		p.damaged = value
		p.folder.Report(document.Damaged, preferencesFile, err)
		p.writeLater()
	}
	return preferencesDocument{}
}

func (p *preferences) writeLater() {
	p.folder.Writer.Add(writer.Job{Key: preferencesFile, Idle: true, Delay: preferencesDelay, Run: p.write})
}

func (p *preferences) write() error {
	if p.readOnly {
		return nil
	}
	if p.damaged != nil {
		if err := p.folder.FS.Write(document.SetAsideName(preferencesFile), p.damaged); err != nil {
			return err
		}
		p.damaged = nil
	}
	value := string(preferencesFormat.Encode(p.current()))
	return files.Guard(func() { p.values.SetString(preferencesKey, value) })
}
