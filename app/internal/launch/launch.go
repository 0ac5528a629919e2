// Package launch reads the game's command line.
package launch

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/ruleflags"
	"github.com/snake/snake/internal/version"
	"github.com/snake/snake/storage"
)

// Request is what the flags ask for, with their files already read. It holds
// for one run, and changes no saved option.
type Request struct {
	Play, Resume bool
	// Level is that of the journey to play, or 0.
	Level int
	// Seed, if set, fixes the food.
	Seed *uint64
	Name string
	Log  string
	// Language, if set, takes the place of the system's and the chosen one.
	Language msg.Language

	// Join is the room to enter, as its link, or as its code on Server.
	Join string
	// Host goes straight to hosting a game.
	Host bool
	// Challenge is text that should hold the code of one.
	Challenge string
	// Server is the one to use until the player chooses another.
	Server string
	// Listen is where a game hosted from the app listens. If it is empty, that
	// is every network, on the usual port or else a free one.
	Listen string

	// Files are replays, maps and exports, to open as if dropped on the window.
	// They are read there, since a double click has no terminal for an error.
	Files []string

	Replay     *replay.Replay
	ReplayPath string
	// Map is one that came from a file, and Warnings is what reading it gave.
	Map      *engine.Map
	Warnings []msg.Text

	rules   ruleflags.Flags
	size    *engine.Size
	builtIn *maps.Name
	server  *string

	noDiscovery bool
}

// UsageError is a fault in the command line, as opposed to one in a file.
type UsageError struct{ Cause error }

func (e UsageError) Error() string { return e.Cause.Error() }

func (e UsageError) Unwrap() error { return e.Cause }

// Execute parses args and calls play, unless they ask for help or the
// version, which go to out.
func Execute(args []string, out io.Writer, play func(Request) error) error {
	var f flags
	command := &cobra.Command{
		Use: "snake [FILE...]", Version: version.Number, SilenceErrors: true, SilenceUsage: true,
		Long: "Snake. With no flags it opens the menu, or each FILE: a replay, a map or an export.\nFlags hold for one run, and change no saved option.",
		Args: cobra.ArbitraryArgs,
		RunE: func(command *cobra.Command, operands []string) error {
			for _, path := range operands {
				if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
					return usage(command, fmt.Errorf("unexpected argument %q: there is no such file", path))
				}
			}
			f.Files = operands
			request, err := f.request()
			if err != nil {
				return err
			}
			return play(request)
		},
	}
	cobra.MousetrapHelpText = "" // a game may be started from Explorer
	f.define(command.Flags())
	command.SetVersionTemplate("{{.Name}} {{.Version}}\n")
	command.SetFlagErrorFunc(usage)
	command.SetArgs(append([]string{}, args...)) // cobra reads os.Args if given nil
	command.SetOut(out)
	return command.Execute()
}

func usage(command *cobra.Command, err error) error {
	return UsageError{fmt.Errorf("%w\n\nThe flags are:\n%s", err, strings.TrimRight(command.Flags().FlagUsages(), "\n"))}
}

// Choice returns the player's last game as the flags change it.
func (r Request) Choice(choice storage.Choice) storage.Choice {
	choice.Rules = r.rules.Apply(choice.Rules)
	override(&choice.Size, r.size)
	switch {
	case r.Map != nil:
		choice.Map, choice.Own = maps.Identify(*r.Map), storage.MapID{}
		choice.Size = r.Map.Size
	case r.builtIn != nil:
		choice.Map, choice.Own = maps.ID(*r.builtIn), storage.MapID{}
	}
	return choice
}

// CheckSolo refuses rules that a game for one snake cannot have, which is the only kind that flags set up.
func (r Request) CheckSolo() error {
	if err := r.rules.Check(1); err != nil {
		return UsageError{fmt.Errorf("%w: choose teams in a match, under Multiplayer", err)}
	}
	return nil
}

// ServerOver returns the server that takes the place of a stored one, if any does.
func (r Request) ServerOver(stored string) (server string) {
	if stored == "" {
		server = r.Server
	}
	override(&server, r.server)
	return server
}

// ChoosesBoard reports whether the flags set the size or the map.
func (r Request) ChoosesBoard() bool { return r.size != nil || r.builtIn != nil || r.Map != nil }

// ChoosesTwists reports whether the flags set the twists, or the kind of match that they must suit.
func (r Request) ChoosesTwists() bool { return r.rules.Sets("twists") || r.rules.Sets("match") }

// ChoosesEdges reports whether a flag of their own sets the edges.
func (r Request) ChoosesEdges() bool {
	return r.rules.Sets("edges")
}

func override[T any](field, value *T) {
	if value != nil {
		*field = *value
	}
}

var errManyStarts = UsageError{errors.New("choose only one of a file, --play, --resume, --level, --replay, --challenge, --join and --host")}
