package archive

import (
	"archive/zip"
	"errors"
	"fmt"

	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage/internal/document"
)

// RefusalError is a reason why a file cannot be imported.
type RefusalError string

// The refusals.
const (
	ErrNotExport  RefusalError = "it is not a Snake export"
	ErrCutShort   RefusalError = "it is cut short"
	ErrNoManifest RefusalError = "its " + ManifestFile + " is missing"
	ErrSeveral    RefusalError = "it holds more than one export"
	ErrEncrypted  RefusalError = "it is protected by a password"
	ErrTooLarge   RefusalError = "it is past the limits of an import"
)

// ErrStray is a [FileError]'s cause for a file of Snake's that no export holds.
var ErrStray = errors.New("it is not part of an export")

func (r RefusalError) Error() string { return string(r) }

// Explain implements [msg.Explainer].
func (r RefusalError) Explain() msg.Text {
	switch r {
	case ErrCutShort:
		return msg.StorageExportCutShort()
	case ErrNoManifest:
		return msg.StorageExportNoManifest(msg.Verbatim(ManifestFile))
	case ErrSeveral:
		return msg.StorageExportSeveral()
	case ErrEncrypted:
		return msg.StorageExportEncrypted()
	case ErrTooLarge:
		return msg.StorageExportTooLarge(
			msg.Number(maxFiles), msg.Number(maxMaps), msg.Number(MaxBytes>>20), msg.Number(maxReplays), msg.Number(maxUnpackedBytes>>20))
	default:
		return msg.StorageNotExport()
	}
}

// FileError is the fault of one file in an export, for which all of it is refused.
type FileError struct {
	Name string
	Err  error
}

func (e *FileError) Error() string { return fmt.Sprintf("%.80q: %v", e.Name, e.Err) }

func (e *FileError) Unwrap() error { return e.Err }

// Explain implements [msg.Explainer].
func (e *FileError) Explain() msg.Text {
	switch name := msg.Verbatim(printable(e.Name)); {
	case document.IsNewer(e.Err):
		return msg.StorageExportNewer()
	case errors.Is(e.Err, zip.ErrAlgorithm):
		return msg.StorageExportCompression()
	case errors.Is(e.Err, ErrStray):
		return msg.StorageExportStray(name)
	default:
		return msg.StorageExportDamaged(name)
	}
}
