package main

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/online/load"
	"github.com/snake/snake/internal/online/wire"
)

func newLoadCommand() *cobra.Command {
	var config load.Config
	cmd := &cobra.Command{
		Use:   "load",
		Short: "Fill a server of your own with players, and measure how it keeps up",
		Long: "Fill a server of your own with players, eight to a room, and measure how it keeps up.\n" +
			"For more than a few rooms, start the server with --max-per-address 0.",
		Args: operands(0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := config.Validate(); err != nil {
				return usageError{err}
			}
			result, err := load.Run(cmd.Context(), config)
			if err != nil {
				return err
			}
			return report(cmd, result)
		},
	}
	cmd.Flags().StringVar(&config.Server, "server", "http://127.0.0.1:"+wire.DefaultPort, "the server's `URL`")
	cmd.Flags().IntVar(&config.Players, "players", 16, fmt.Sprintf("connect `N` players, from %d to %d", load.MinPlayers, load.MaxPlayers))
	cmd.Flags().IntVar(&config.Twisted, "twisted", 0, "give `P` percent of the rooms a twist")
	cmd.Flags().DurationVar(&config.Duration, "duration", 10*time.Second, "measure for the time `D`, such as 60s, once all have joined")
	return cmd
}
