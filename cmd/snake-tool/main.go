// Command snake-tool works with Snake's replays, maps and bots, without a display.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/terminal"
	"github.com/snake/snake/internal/version"
)

// The exit statuses, which scripts rely on.
const (
	exitOK          = 0
	exitFailure     = 1
	exitUsage       = 2
	exitInterrupted = 130
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second interrupt ends even a command that is blocked on a file.
	context.AfterFunc(ctx, stop)
	os.Exit(run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

func newRootCommand() *cobra.Command {
	root := group("snake-tool", "Work with Snake's replays, maps and bots, without a display",
		newReplayCommand(),
		newMapCommand(),
		newAutopilotCommand(),
		newTwistsCommand(),
		newJourneyCommand(),
		newArenaCommand(),
		newNearbyCommand(),
		newLoadCommand(),
	)
	root.Version = version.Number
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetVersionTemplate("{{.Name}} {{.Version}}\n")
	root.SetFlagErrorFunc(flagError)
	root.PersistentFlags().Bool(jsonFlag, false, "print one JSON object instead of text")
	return root
}

// run carries out a command line and returns its exit status.
func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	root := newRootCommand()
	root.SetArgs(append([]string{}, args...)) // cobra reads os.Args if given nil
	root.SetOut(stdout)
	root.SetErr(stderr)
	err := root.ExecuteContext(ctx)
	status := exitFailure
	switch {
	case err == nil:
		return exitOK
	case errors.As(err, new(usageError)):
		status = exitUsage
	case errors.Is(err, context.Canceled):
		status, err = exitInterrupted, errors.New("interrupted")
	}
	_, _ = fmt.Fprintln(stderr, "snake-tool:", terminal.Lines(err.Error()))
	return status
}
