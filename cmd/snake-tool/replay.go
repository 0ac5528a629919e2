package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/userfile"
)

func newReplayCommand() *cobra.Command {
	return group("replay", "Verify a replay, or turn it into a GIF", newVerifyCommand(), newGIFCommand())
}

func newVerifyCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "verify FILE",
		Short: "Play a replay through, and check that it earns its score",
		Args:  operands(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			recorded, err := userfile.Read(args[0], replay.Read)
			if err != nil {
				return err
			}
			game, err := recorded.Verify()
			if err != nil {
				return userfile.Error(args[0], err)
			}
			return report(cmd, summariseReplay(game))
		},
	}
}

// replaySummary is the end of a verified replay. Its own outcome is the first snake's.
type replaySummary struct {
	outcome
	Steps  int       `json:"steps"`
	Snakes []outcome `json:"snakes"`
	Twists []string  `json:"twists"`
	// Stars and Slowed are a level's.
	Stars  *int `json:"stars,omitempty"`
	Slowed bool `json:"slowed,omitempty"`
}

type outcome struct {
	Score  int    `json:"score"`
	Length int    `json:"length"`
	Cause  string `json:"cause"`
}

func summariseReplay(game *engine.Game) replaySummary {
	v := replaySummary{Steps: game.Tick(), Twists: game.Rules().Twists.Names()}
	for n := range game.Rules().Snakes {
		snake := game.Snake(n)
		v.Snakes = append(v.Snakes, outcome{snake.Score, snake.Length, snake.Cause.String()})
	}
	v.outcome = v.Snakes[0]
	if game.Setup().IsLevel() {
		v.Stars, v.Slowed = new(game.Progress().Stars.Count()), game.Setup().Slowed
	}
	return v
}

func (v replaySummary) String() string {
	lines := []string{"Verified " + counted(v.Steps, "step") + "."}
	if len(v.Twists) > 0 {
		lines = append(lines, "Twists: "+strings.Join(v.Twists, ", "))
	}
	if v.Stars != nil {
		lines = append(lines, "The level earns "+counted(*v.Stars, "star")+".")
	}
	if v.Slowed {
		lines = append(lines, "It was played slowed down.")
	}
	for n, o := range v.Snakes {
		lines = append(lines, fmt.Sprintf("Snake %d: score %d, length %d, cause %s", n+1, o.Score, o.Length, o.Cause))
	}
	return strings.Join(lines, "\n")
}
