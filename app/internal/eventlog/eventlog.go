// Package eventlog writes the log that scripts follow, as lines of JSON.
package eventlog

import (
	"context"
	"io"
	"log/slog"
)

// New returns a logger that writes to w. An event's own field called level,
// which is one of the journey's, takes the place of the line's severity.
func New(w io.Writer) *slog.Logger {
	dropSeverity := func(_ []string, attr slog.Attr) slog.Attr {
		if _, isSeverity := attr.Value.Any().(slog.Level); isSeverity {
			return slog.Attr{}
		}
		return attr
	}
	return slog.New(handler{slog.NewJSONHandler(w, nil), slog.NewJSONHandler(w, &slog.HandlerOptions{ReplaceAttr: dropSeverity})})
}

type handler struct {
	slog.Handler
	withoutSeverity slog.Handler
}

func (h handler) Handle(ctx context.Context, event slog.Record) error {
	for attr := range event.Attrs {
		if attr.Key == slog.LevelKey {
			return h.withoutSeverity.Handle(ctx, event)
		}
	}
	return h.Handler.Handle(ctx, event)
}
