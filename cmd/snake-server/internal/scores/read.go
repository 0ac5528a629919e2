package scores

import (
	"context"
	"encoding/hex"
	"net/http"

	"github.com/snake/snake/cmd/snake-server/internal/store"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/online/leaderboard"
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

func (s *Service) categories(w http.ResponseWriter, r *http.Request) error {
	ctx, cancel := s.databaseContext(r)
	defer cancel()
	boards, err := s.boards(ctx)
	if err == nil {
		writeJSON(w, http.StatusOK, leaderboard.Boards{Categories: boards})
	}
	return err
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
