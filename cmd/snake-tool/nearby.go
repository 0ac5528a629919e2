package main

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/online/discovery"
)

const nearbyTime = 2 * time.Second

func newNearbyCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "nearby",
		Short: "List the games that are hosted on this network",
		Args:  operands(0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			list, err := findNearby(cmd.Context(), discovery.MDNS{})
			if err != nil {
				return err
			}
			return report(cmd, list)
		},
	}
}

func findNearby(ctx context.Context, network discovery.Network) (list nearbyList, err error) {
	looking, stop := context.WithTimeout(ctx, nearbyTime)
	defer stop()
	discovery.Watch(looking, network, func(games []discovery.Game, cause error) {
		list.Games, err = make([]nearbyGame, len(games)), nil
		for i, game := range games {
			list.Games[i] = nearbyGame{game.Name, game.URL()}
		}
		if cause != nil {
			err = fmt.Errorf("cannot look for games: %w", cause)
		}
	})
	return list, cmp.Or(ctx.Err(), err)
}

type nearbyGame struct {
	Name string `json:"name"`
	URL  string `json:"url"`
}

type nearbyList struct {
	Games []nearbyGame `json:"games"`
}

func (l nearbyList) String() string {
	var lines []string
	for _, game := range l.Games {
		lines = append(lines, game.URL+"  "+game.Name)
	}
	return cmp.Or(strings.Join(lines, "\n"), "No games are hosted nearby.")
}
