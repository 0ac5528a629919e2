package main

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"
)

const progressInterval = 100 * time.Millisecond

// progress is a bar on standard error. Unless that is a terminal, it shows
// nothing. Its methods are safe for concurrent use.
type progress struct{ bar *progressbar.ProgressBar }

func newProgress(cmd *cobra.Command, label string, total int) progress {
	file, ok := cmd.ErrOrStderr().(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return progress{}
	}
	return progress{progressbar.NewOptions(max(total, 1),
		progressbar.OptionSetWriter(file),
		progressbar.OptionSetDescription(label),
		progressbar.OptionThrottle(progressInterval),
		progressbar.OptionClearOnFinish(),
	)}
}

// A bar that cannot be drawn is no reason to stop the work, so errors are dropped.

func (p progress) set(done int) {
	if p.bar != nil {
		_ = p.bar.Set(done)
	}
}

func (p progress) add(more int) {
	if p.bar != nil {
		_ = p.bar.Add(more)
	}
}

// close takes the bar off the screen.
func (p progress) close() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
