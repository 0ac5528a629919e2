package journal

import (
	"hash/crc32"
	"path"

	"github.com/snake/snake/storage/internal/document"
	"github.com/snake/snake/storage/internal/files"
)

// Digests sum up the journal's two folders. Entries never change, so names and
// sizes show what is new, gone or cut short without a file being opened.
type Digests struct {
	Journal uint32 `json:"digest"`
	// Visibility is dropped by the first release, which makes a summary that
	// it wrote out of date wherever there are such entries.
	Visibility uint32 `json:"visibility_digest,omitempty"`
}

func (d *Digests) addFile(file files.Info) {
	sum := crc32.Update(uint32(file.Size), crc32.IEEETable, []byte(file.Name))
	if path.Dir(file.Name) == VisibilityFolder {
		d.Visibility += sum
	} else {
		d.Journal += sum
	}
}

// addEntry adds the files that e is, or will be, written to.
func (d *Digests) addEntry(e Entry) {
	size := len(Format.Encode(e))
	d.addFile(files.Info{Name: e.FileName(), Size: size})
	if e.Visibility != nil {
		d.addFile(files.Info{Name: document.BackupName(e.FileName()), Size: size})
	}
}
