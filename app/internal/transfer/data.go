package transfer

import (
	"bytes"
	"context"
	"time"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

// Export implements [ui.Files].
func (t *Transfer) Export() {
	t.Host.Work(ui.Work{Title: msg.TransferExporting(), Run: func(ctx context.Context, report func(float64)) func() {
		var file bytes.Buffer
		if err := t.Profile.ExportTo(ctx, &file, report); err != nil {
			return func() { t.Host.Tell(msg.TransferNotExported(), explain.Error(err)) }
		}
		return func() { t.SaveFile("snake-"+time.Now().Format(time.DateOnly)+storage.ExportExtension, file.Bytes()) }
	}})
}

// Import implements [ui.Files].
func (t *Transfer) Import() {
	t.OpenFile(msg.TransferPickExport(), storage.ExportExtension, zipExtension)
}

func (t *Transfer) previewImport(name string, data []byte) {
	t.Host.Work(ui.Work{Title: msg.TransferReading(msg.Verbatim(name)), Run: func(ctx context.Context, report func(float64)) func() {
		preview, err := t.Profile.PreviewImport(ctx, bytes.NewReader(data), report)
		if err != nil {
			return func() { t.refuse(name, err) }
		}
		return func() { t.Host.WhenFree(func() { t.Host.Open(route.Import{File: name, Preview: preview}) }) }
	}})
}
