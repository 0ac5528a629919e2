package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"errors"
	"time"

	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/names"
	"github.com/snake/snake/internal/online/leaderboard"
)

// Game is a replay that has been found to earn its score.
type Game struct {
	// ID is the same for all copies of the game.
	ID leaderboard.EntryID
	// RecordingID is set for a game that two players could well play alike. It
	// tells their recordings apart, and is the ID of all but the first to arrive.
	RecordingID   leaderboard.EntryID
	Category      leaderboard.Category
	Score, Length int
	Millis        int64
	Replay        []byte
}

// Submit enters a game, and gives the player the name. A player's own game may
// be submitted again, and keeps its place.
func (s *Store) Submit(ctx context.Context, who leaderboard.Identity, name string, g Game, now time.Time) (leaderboard.Receipt, error) {
	player, category := who.Player.String(), g.Category.String()
	receipt := leaderboard.Receipt{Board: leaderboard.Board{Category: g.Category}, Score: g.Score}
	err := s.write(ctx, func(t tx) error {
		if err := t.signIn(who, name); err != nil {
			return err
		}
		arrival, err := t.nextArrival(g.Category)
		if err != nil {
			return err
		}
		fresh, err := t.claimGame(player, &g)
		if err == nil && fresh {
			err = t.enter(player, g, placeOf(g.Score, arrival), now, s.blockSize)
		}
		if err != nil {
			return err
		}
		all, err := t.blocks(category)
		if err != nil {
			return err
		}
		own, err := t.playerEntry(category, all, player)
		if err != nil {
			return err
		}
		if own == nil {
			return ErrRemoved // this game had given way to a better one, which was removed
		}
		receipt.Players, receipt.Entry, receipt.Best = all.total(), *own, own.ID == g.ID
		return nil
	})
	return receipt, err
}

// signIn makes the player if they are new, and otherwise checks their secret.
func (t tx) signIn(who leaderboard.Identity, name string) error {
	name = names.Clean(name)
	var removed bool
	if err := t.row(`SELECT EXISTS (SELECT 1 FROM removed_names WHERE name_key = $1)`, names.Key(name)).Scan(&removed); err != nil {
		return err
	}
	if removed || name == "" {
		name = Anonymous
	}
	// A secret is random and long, so a slow hash would add nothing.
	hash := sha256.Sum256(append(who.Player[:], who.Secret...))
	changed, err := t.change(`
		INSERT INTO players (id, secret_hash, name, name_key) VALUES ($1, $2, $3, $4)
		ON CONFLICT (id) DO UPDATE SET name = excluded.name, name_key = excluded.name_key
		WHERE players.secret_hash = excluded.secret_hash`, who.Player.String(), hash[:], name, names.Key(name))
	if err == nil && changed == 0 {
		return ErrWrongSecret
	}
	return err
}

// nextArrival locks the category, and returns a number higher than any before. It
// settles ties, which the clocks of several servers could not.
func (t tx) nextArrival(c leaderboard.Category) (arrival int64, err error) {
	day := ""
	if !c.Date.IsZero() {
		day = c.Date.String()
	}
	err = t.row(`
		INSERT INTO categories (category, day, arrivals, players) VALUES ($1, $2, 1, 0)
		ON CONFLICT (category) DO UPDATE SET arrivals = categories.arrivals + 1
		RETURNING arrivals`, c.String(), day).Scan(&arrival)
	if err == nil && arrival == 1 {
		err = t.exec(`INSERT INTO blocks (category, first_place, entries) VALUES ($1, $2, 0)`, c.String(), topPlace)
	}
	return arrival, err
}

// claimGame is [tx.claim] for a game that another player may have played alike.
// It changes the game's ID if one has.
func (t tx) claimGame(player string, g *Game) (bool, error) {
	fresh, err := t.claim(player, g.ID)
	switch {
	case g.RecordingID == "":
		return fresh, err
	case fresh:
		return t.claim(player, g.RecordingID)
	case !errors.Is(err, ErrDuplicate) && !errors.Is(err, ErrRemoved):
		return false, err
	}
	// An older server claimed no RecordingID, so only its replay can tell.
	var first []byte
	if err := t.row(`SELECT replay FROM games WHERE id = $1`, g.ID).Scan(&first); err != nil {
		return false, err
	}
	if sameRecording(first, g.Replay) {
		return false, ErrDuplicate
	}
	g.ID = g.RecordingID
	return t.claim(player, g.ID)
}

func sameRecording(a, b []byte) bool {
	first, errFirst := replay.Decode(a)
	second, errSecond := replay.Decode(b)
	return errFirst == nil && errSecond == nil && first.Meta().ID == second.Meta().ID
}

// claim makes a game the player's, and reports whether it is new.
func (t tx) claim(player string, id leaderboard.EntryID) (bool, error) {
	added, err := t.change(`INSERT INTO games (id, player) VALUES ($1, $2) ON CONFLICT (id) DO NOTHING`, id, player)
	if err != nil || added == 1 {
		return added == 1, err
	}
	var owner sql.NullString
	switch err := t.row(`SELECT player FROM games WHERE id = $1`, id).Scan(&owner); {
	case err != nil:
		return false, err
	case !owner.Valid:
		return false, ErrRemoved
	case owner.String != player:
		return false, ErrDuplicate
	}
	return false, nil
}

// enter makes g the player's line, unless they have one as good.
func (t tx) enter(player string, g Game, p place, now time.Time, blockSize int) error {
	category := g.Category.String()
	var old leaderboard.EntryID
	var oldPlace place
	err := t.row(`SELECT game, place FROM entries WHERE player = $1 AND category = $2`, player, category).Scan(&old, &oldPlace)
	if err == nil {
		if oldPlace < p {
			return nil
		}
		err = t.deleteEntry(old)
	}
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return err
	}
	err = t.exec(`
		INSERT INTO entries (category, place, player, game, score, length, millis, submitted)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`, category, p, player, g.ID, g.Score, g.Length, g.Millis, now.Unix())
	if err != nil {
		return err
	}
	if err := t.exec(`UPDATE games SET replay = $2 WHERE id = $1`, g.ID, g.Replay); err != nil {
		return err
	}
	b, err := t.count(category, p, +1)
	if err != nil || b.entries < blockSize {
		return err
	}
	return t.split(category, b)
}
