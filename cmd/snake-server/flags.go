package main

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

func (c *config) addFlags(root *cobra.Command) {
	root.PersistentFlags().StringVar((*string)(&c.database), "database", string(c.database), "an SQLite file, or a postgres:// URL")

	f := root.Flags()
	f.SortFlags = false
	f.StringVar(&c.listen, "listen", c.listen, "the `HOST:PORT` to listen on")
	f.StringVar(&c.publicURL, "public-url", "", "the `URL` that players reach this server by, for rooms' links")
	f.StringVar(&c.web, "web", "", "serve the browser build in `DIR`, instead of the built-in one")
	f.StringSliceVar(&c.trustedProxies, "trusted-proxies", nil, "`addresses` or networks whose X-Forwarded-For is believed")
	f.StringVar(&c.logFormat, "log-format", c.logFormat, "json or text")
	f.StringVar(&c.logLevel, "log-level", c.logLevel, "debug, info, warn or error")

	rooms, scores := &c.rooms, &c.scores
	f.Var(count(&rooms.ConnectionsPerAddress, 0), "max-per-address", "connections from one address; 0 lifts every per-address limit")
	f.Var(count(&rooms.RoomsPerAddress, 0), "max-rooms-per-address", "open rooms made by one address")
	f.Var(count(&rooms.RequestsPerMinute, 0), "max-joins-per-minute", "how often one address may connect or make a room")
	f.Var(count(&rooms.GuessesPerMinute, 0), "max-guesses-per-minute", "wrong room codes from one address")
	f.Var(count(&scores.ReadsPerMinute, 0), "max-reads-per-minute", "leaderboard pages and replays for one address")
	f.Var(count(&scores.SubmissionsPerMinute, 0), "max-submissions-per-minute", "submissions from one address")

	f.Var(count(&rooms.Rooms, 0), "max-rooms", "rooms in all")
	f.Var(count(&rooms.Spectators, 0), "max-spectators", "spectators in one room")
	f.Var(count(&rooms.MessageBytes, 0), "max-message-bytes", "the size of a message to a room")
	f.Var(count(&rooms.MessagesPerSecond, 0), "max-messages-per-second", "messages on one connection")
	f.Var(span(&rooms.Idle, 0), "idle-timeout", "close a room in which nobody does anything")
	f.Var(span(&rooms.Empty, 0), "empty-timeout", "close a room that nobody is in")

	f.Var(count(&scores.SubmissionBytes, 1), "max-submission-bytes", "the size of a submission")
	f.Var(count(&scores.ReplaySteps, 1), "max-replay-steps", "the length of a submitted game")
	f.Var(count(&scores.Verifiers, 1), "max-verifiers", "replays checked at once")
	// Migrating takes one connection for the lock and one for the work.
	f.Var(count(&c.databaseConnections, 2), "max-database-connections", "connections to the database")
	f.Var(span(&scores.DatabaseTimeout, time.Millisecond), "database-timeout", "how long a request waits for the database")
	f.Var(span(&c.healthTimeout, time.Millisecond), "health-timeout", "how long a health check waits before it calls the database down")
	f.Var(span(&c.requestTimeout, time.Millisecond), "request-timeout", "how long a client may take to send a request, or stay idle between two")
	f.Var(span(&c.shutdownTimeout, 0), "shutdown-timeout", "how long requests under way get to finish")
}

// readEnvironment fills in the flags that the command line left out.
func readEnvironment(flags *pflag.FlagSet) (err error) {
	flags.VisitAll(func(f *pflag.Flag) {
		name := "SNAKE_" + strings.ToUpper(strings.ReplaceAll(f.Name, "-", "_"))
		text := os.Getenv(name)
		if f.Changed || text == "" || f.Annotations[cobra.FlagSetByCobraAnnotation] != nil {
			return
		}
		if cause := f.Value.Set(text); cause != nil {
			err = errors.Join(err, valueError{fmt.Errorf("invalid value %q for %s: %w", text, name, cause)})
		}
	})
	return err
}

// atLeast is a flag's value that has a lower bound.
type atLeast[T int | time.Duration] struct {
	value      *T
	least      T
	parse      func(string) (T, error)
	kind, hint string
}

func count(value *int, least int) pflag.Value {
	return atLeast[int]{value, least, strconv.Atoi, "N", "a whole number"}
}

func span(value *time.Duration, least time.Duration) pflag.Value {
	return atLeast[time.Duration]{value, least, time.ParseDuration, "duration", "a duration such as 30s or 5m,"}
}

func (a atLeast[T]) String() string { return fmt.Sprint(*a.value) }

func (a atLeast[T]) Type() string { return a.kind }

func (a atLeast[T]) Set(text string) error {
	value, err := a.parse(text)
	if err != nil || value < a.least {
		return valueError{fmt.Errorf("give %s of at least %v", a.hint, a.least)}
	}
	*a.value = value
	return nil
}
