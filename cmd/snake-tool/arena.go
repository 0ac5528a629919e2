package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/arena"
	"github.com/snake/snake/internal/arena/battlesnake"
	"github.com/snake/snake/internal/ruleflags"
	"github.com/snake/snake/internal/terminal"
	"github.com/snake/snake/internal/userfile"
)

// arenaFlags is the command line of arena.
type arenaFlags struct {
	bots    []string
	rules   ruleflags.Flags
	board   string
	games   int
	seed    uint64
	outDir  string
	timeout time.Duration
	// remote holds the bots at URLs.
	remote []*battlesnake.Bot
}

func newArenaCommand() *cobra.Command {
	var f arenaFlags
	cmd := &cobra.Command{
		Use:   "arena --bot NAME|URL [--bot NAME|URL ...]",
		Short: "Play bots against each other, or one alone",
		Args:  operands(0),
		RunE:  func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&f.bots, "bot", nil, "seat gentle, sharp, ruthless, master or a Battlesnake bot, as `NAME|URL`; once for each snake")
	flags.DurationVar(&f.timeout, "timeout", battlesnake.DefaultTimeout, "give a bot at a URL `D` for each move")
	flags.IntVar(&f.games, "games", 1, fmt.Sprintf("play `N` games, from 1 to %d", maxGames))
	flags.Uint64Var(&f.seed, "seed", 1, seedUsage)
	flags.StringVar(&f.outDir, "out", "", "write each game's replay into the folder `DIR`")
	flags.StringVar(&f.board, "map", string(maps.Open), "a built-in map or a map file, as `NAME|FILE`")
	flags.String(sizeFlag, defaultSize, sizeUsage)
	f.rules.Define(flags)
	return cmd
}

func (f *arenaFlags) run(cmd *cobra.Command) error {
	contest, err := f.contest(cmd)
	if err != nil {
		return err
	}
	for _, remote := range f.remote {
		defer remote.Close()
		if err := remote.Greet(cmd.Context()); err != nil {
			return err
		}
	}
	if f.outDir != "" {
		if err := os.MkdirAll(f.outDir, 0o777); err != nil {
			return userfile.Error(f.outDir, err)
		}
	}
	bar := newProgress(cmd, "Playing", f.games)
	contest.Played = func(game int, recorded *replay.Replay) error {
		if bar.set(game); f.outDir == "" {
			return nil
		}
		name := fmt.Sprintf("game-%0*d%s", len(strconv.Itoa(f.games)), game, replay.Extension)
		return writeFile(filepath.Join(f.outDir, name), recorded.Encode())
	}
	result, err := contest.Run(cmd.Context())
	if bar.close(); err != nil {
		return err
	}
	summary := arenaResult{Games: f.games, Draws: result.Draws, Bots: f.bots, Wins: result.Wins, MeanScores: result.MeanScores}
	for n, missed := range result.Missed {
		if summary.Timeouts = append(summary.Timeouts, missed.Count); missed.First != nil {
			cmd.PrintErrf("Bot %d missed %s. The first time, %s.\n", n+1, counted(missed.Count, "move"), terminal.Line(missed.First.Error()))
		}
	}
	return report(cmd, summary)
}

func (f *arenaFlags) contest(cmd *cobra.Command) (arena.Contest, error) {
	contest := arena.Contest{Games: f.games}
	if len(f.bots) < 1 || len(f.bots) > engine.MaxSnakes {
		return contest, usagef("%s are not allowed: give --bot from 1 to %d times", counted(len(f.bots), "bot"), engine.MaxSnakes)
	}
	if err := checkGames(f.games); err != nil {
		return contest, err
	}
	if f.timeout < time.Millisecond || f.timeout > time.Minute {
		return contest, usagef("a timeout of %v is not allowed: choose from 1ms to 1m", f.timeout)
	}
	for _, name := range f.bots {
		entrant, err := f.entrant(name)
		if err != nil {
			return contest, usageError{err}
		}
		contest.Entrants = append(contest.Entrants, entrant)
	}
	if err := f.rules.Check(len(f.bots)); err != nil {
		return contest, usagef("%v: give --bot more often", err)
	}
	rules := f.rules.Apply(engine.DefaultRules())
	rules.Snakes = len(f.bots)
	loaded, err := loadMap(cmd, f.board, rules.Snakes)
	if err != nil {
		return contest, err
	}
	contest.Setup = engine.Setup{Rules: rules, Seed: f.seed}
	if contest.Setup.Map, err = maps.Seat(loaded.Map, rules.Edges, rules.Snakes); err == nil {
		_, err = engine.New(contest.Setup)
	}
	if err == nil && len(f.remote) > 0 {
		err = battlesnake.Check(contest.Setup)
	}
	if err != nil {
		return contest, usageError{err}
	}
	return contest, nil
}

func (f *arenaFlags) entrant(name string) (arena.Entrant, error) {
	if !strings.ContainsAny(name, ":/") {
		strength, err := bot.ParseStrength(name)
		if err != nil {
			return arena.Entrant{}, fmt.Errorf("%w, or give a bot's URL", err)
		}
		return arena.Rival(strength), nil
	}
	remote, err := battlesnake.New(name, f.timeout)
	if err != nil {
		return arena.Entrant{}, err
	}
	f.remote = append(f.remote, remote)
	return remote.Entrant(), nil
}

// arenaResult's lists are in the order of the bots on the command line.
type arenaResult struct {
	Games      int       `json:"games"`
	Draws      int       `json:"draws"`
	Bots       []string  `json:"bots"`
	Wins       []int     `json:"wins"`
	MeanScores []float64 `json:"mean_scores"`
	Timeouts   []int     `json:"timeouts"`
}

func (r arenaResult) String() string {
	lines := []string{fmt.Sprintf("Played %s, with %s.", counted(r.Games, "game"), counted(r.Draws, "draw"))}
	for n, name := range r.Bots {
		lines = append(lines, fmt.Sprintf("Bot %d, %s: %s, a mean score of %.1f", n+1, terminal.Line(name), counted(r.Wins[n], "win"), r.MeanScores[n]))
	}
	return strings.Join(lines, "\n")
}
