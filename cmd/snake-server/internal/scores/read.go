package scores

import (
	"context"
	"encoding/hex"
	"net/http"
	"slices"

	"github.com/google/uuid"

	"github.com/snake/snake/cmd/snake-server/internal/pages"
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
	ctx, cancel := s.patience(r)
	defer cancel()
	page, err := s.Store.Page(ctx, query, player)
	if err == nil {
		writeJSON(w, http.StatusOK, page)
	}
	return err
}

func (s *Service) categories(w http.ResponseWriter, r *http.Request) error {
	ctx, cancel := s.patience(r)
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
	ctx, cancel := s.patience(r)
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

func (s *Service) webPage(w http.ResponseWriter, r *http.Request) error {
	query, _, err := parseQuery(r.URL.Query(), s.today())
	if err != nil {
		return err
	}
	ctx, cancel := s.patience(r)
	defer cancel()
	page, err := s.Store.Page(ctx, query, uuid.Nil)
	if err != nil {
		return err
	}
	boards, err := s.boards(ctx)
	if err != nil {
		return err
	}
	// These two are always on offer, even before their first score.
	boards = toFront(toFront(boards, leaderboard.Daily(s.today())), standard)
	pages.Leaderboard(w, pages.Scores{Page: page, Offset: query.Offset, Limit: query.Limit, Boards: boards, Playable: s.Playable})
	return nil
}

func toFront(boards []leaderboard.Board, c leaderboard.Category) []leaderboard.Board {
	front := leaderboard.Board{Category: c}
	if at := slices.IndexFunc(boards, func(b leaderboard.Board) bool { return b.Category == c }); at >= 0 {
		front = boards[at]
		boards = slices.Delete(boards, at, at+1)
	}
	return slices.Insert(boards, 0, front)
}
