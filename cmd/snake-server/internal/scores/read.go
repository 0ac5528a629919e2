package scores

import (
	"context"
	"encoding/hex"
	"net/http"
	"slices"

	"github.com/snake/snake/cmd/snake-server/internal/store"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/online/leaderboard"
	"github.com/snake/snake/internal/online/wire"
)

// The list of categories is kept to what a person would look through.
const (
	listedBoards = 100
	listedDays   = 7
)

func (s *Service) page(w http.ResponseWriter, r *http.Request) error {
	query, player, err := parseQuery(r.URL.Query(), s.today())
	if err != nil {
		return err
	}
	ctx, cancel := s.databaseContext(r)
	defer cancel()
	entries, err := s.Store.Page(ctx, query, player)
	if err == nil {
		writeJSON(w, http.StatusOK, entries)
	}
	return err
}

// categories leaves out those with rules that the client has not said it knows.
// One that it could not read would cost it the whole list.
func (s *Service) categories(w http.ResponseWriter, r *http.Request) error {
	known := wire.Announced(r.URL.Query()).Rules
	ctx, cancel := s.databaseContext(r)
	defer cancel()
	boards, err := s.boards(ctx)
	if err != nil {
		return err
	}
	boards = slices.DeleteFunc(boards, func(b leaderboard.Board) bool { return b.Category.Rules().Version() > known })
	writeJSON(w, http.StatusOK, leaderboard.Boards{Categories: boards})
	return nil
}

func (s *Service) boards(ctx context.Context) ([]leaderboard.Board, error) {
	return s.Store.Boards(ctx, s.today().AddDays(1-listedDays), listedBoards)
}

func (s *Service) replay(w http.ResponseWriter, r *http.Request) error {
	id := r.PathValue("id")
	if _, err := hex.DecodeString(id); err != nil {
		return store.ErrNoEntry
	}
	ctx, cancel := s.databaseContext(r)
	defer cancel()
	data, err := s.Store.Replay(ctx, leaderboard.EntryID(id))
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/octet-stream")
	w.Header().Set("Content-Disposition", `attachment; filename="`+id+replay.Extension+`"`)
	_, _ = w.Write(data) // fails only if the client has gone
	return nil
}
