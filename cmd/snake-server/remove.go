package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"strings"

	"github.com/spf13/cobra"

	"github.com/snake/snake/cmd/snake-server/internal/store"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/names"
	"github.com/snake/snake/internal/online/leaderboard"
)

// removal changes the database, and says what it did.
type removal func(ctx context.Context, db *store.Store, target string) (string, error)

func newRemoveCommand(c *config) *cobra.Command {
	remove := &cobra.Command{
		Use:   "remove",
		Short: "Remove an entry or a name from the leaderboard",
		Args:  cobra.NoArgs,
		RunE:  func(*cobra.Command, []string) error { return errors.New("say what to remove: an entry or a name") },
	}
	remove.AddCommand(
		c.removalCommand("entry ID", "Remove an entry for good, by its ID or the link to its replay", removeEntry),
		c.removalCommand("name NAME", "Show a name as "+store.Anonymous+" from now on; its scores stay", removeName),
	)
	return remove
}

func (c *config) removalCommand(use, short string, remove removal) *cobra.Command {
	return &cobra.Command{Use: use, Short: short, Args: cobra.ExactArgs(1), RunE: func(cmd *cobra.Command, args []string) error {
		if c.database.IsFile() {
			// Opening would make an empty database out of a slip in the path.
			if _, err := os.Stat(string(c.database)); err != nil {
				return failed(fmt.Errorf("database: %w", err))
			}
		}
		db, err := c.openStore()
		if err != nil {
			return err
		}
		defer func() { _ = db.Close() }()
		done, err := remove(cmd.Context(), db, args[0])
		if err != nil {
			return failed(fmt.Errorf("removing %q from %v: %w", args[0], c.database, err))
		}
		cmd.Println(done)
		return nil
	}}
}

func removeEntry(ctx context.Context, db *store.Store, target string) (string, error) {
	id := strings.TrimSuffix(path.Base(target), replay.Extension)
	return "Removed entry " + id + ".", db.RemoveEntry(ctx, leaderboard.EntryID(id))
}

func removeName(ctx context.Context, db *store.Store, name string) (string, error) {
	if names.Clean(name) == "" {
		return "", errors.New("the name is blank")
	}
	players, err := db.RemoveName(ctx, name)
	return fmt.Sprintf("%q now shows as %s. Players who had the name: %d.", name, store.Anonymous, players), err
}
