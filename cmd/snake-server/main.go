// Snake-server hosts online rooms and a leaderboard for Snake.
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

const (
	exitFailure = 1
	exitUsage   = 2
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second signal ends the process at once.
	os.Exit(run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

// failure is an error that is not in the command line.
type failure struct{ error }

func failed(err error) error {
	if err == nil {
		return nil
	}
	return failure{err}
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	root := newCommand()
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)
	cmd, err := root.ExecuteContextC(ctx)
	if err == nil {
		return 0
	}
	_, _ = fmt.Fprintf(stderr, "snake-server: %s\n", terminal.Lines(err.Error()))
	if _, ok := errors.AsType[failure](err); ok {
		return exitFailure
	}
	if _, ok := errors.AsType[valueError](err); !ok {
		_, _ = fmt.Fprint(stderr, "\n", cmd.UsageString())
	}
	return exitUsage
}

func newCommand() *cobra.Command {
	c := defaultConfig()
	root := &cobra.Command{
		Use:   "snake-server",
		Short: "Host online rooms and a leaderboard for Snake",
		Long: "Host online rooms and a leaderboard for Snake.\n\n" +
			"Each flag can also be set in the environment: --public-url is SNAKE_PUBLIC_URL.",
		Version:           version.Number,
		Args:              cobra.NoArgs,
		SilenceErrors:     true,
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error { return readEnvironment(cmd.Flags()) },
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := c.resolve(); err != nil {
				return err
			}
			db, err := c.openStore()
			if err != nil {
				return err
			}
			return failed(errors.Join(serve(cmd.Context(), c, db, c.logger(cmd.ErrOrStderr())), db.Close()))
		},
	}
	root.SetVersionTemplate("snake-server {{.Version}}\n")
	c.addFlags(root)
	root.AddCommand(newRemoveCommand(c))
	return root
}
