package play

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/internal/replaygif"
)

// fileName names a replay's files. It holds nothing that a player typed.
func fileName(r *replay.Replay) string {
	day := time.Unix(r.Meta().StartedUnix, 0).Format(time.DateOnly)
	return fmt.Sprintf("snake-%s-%v-%d", day, r.Setup().Rules.Mode, r.Score(0))
}

// exporter makes one GIF at a time, away from the UI thread.
type exporter struct{ cancel context.CancelFunc }

func (e *exporter) exportGIF(host ui.Host, r *replay.Replay, style paint.Style) {
	if e.cancel != nil {
		host.Toast(msg.TODO("The GIF is already being made."))
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	e.cancel = cancel
	shown := -1
	progress := func(share float64) {
		if percent := int(share*20) * 5; percent != shown {
			shown = percent
			host.Post(func() { host.Toast(msg.TODO(fmt.Sprintf("Making the GIF… %d%%", percent))) })
		}
	}
	go func() {
		film, err := replaygif.Render(ctx, r, replaygif.Options{Style: style, Progress: progress})
		host.Post(func() {
			e.cancelExport()
			switch {
			case errors.Is(err, context.Canceled):
				host.Toast(msg.TODO("The GIF was not finished."))
			case err != nil:
				host.Toast(explain.Error(err))
			case film.Speedup > 1:
				host.SaveFile(fmt.Sprintf("%s-at-%dx.gif", fileName(r), film.Speedup), film.GIF)
			default:
				host.SaveFile(fileName(r)+".gif", film.GIF)
			}
		})
	}()
}

func (e *exporter) cancelExport() {
	if e.cancel != nil {
		e.cancel()
		e.cancel = nil
	}
}
