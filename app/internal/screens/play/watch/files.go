package watch

import (
	"context"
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

func saveGIF(host ui.Host, r *replay.Replay, style paint.Style) {
	host.Work(ui.Work{Title: msg.PlayMakingGif(), Run: func(ctx context.Context, report func(float64)) func() {
		made, err := replaygif.Render(ctx, r, replaygif.Options{Style: style, Progress: report})
		return func() {
			switch {
			case err != nil:
				host.Toast(explain.Error(err))
			case made.Speedup > 1:
				host.SaveFile(fmt.Sprintf("%s-at-%dx.gif", fileName(r), made.Speedup), made.GIF)
			default:
				host.SaveFile(fileName(r)+".gif", made.GIF)
			}
		}
	}})
}
