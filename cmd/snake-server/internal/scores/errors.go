package scores

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"github.com/snake/snake/cmd/snake-server/internal/store"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/leaderboard"
	"github.com/snake/snake/internal/online/page"
)

const retryAfterSeconds = "5"

var statuses = map[leaderboard.Code]int{
	leaderboard.BadRequest:     http.StatusBadRequest,
	leaderboard.WrongSecret:    http.StatusForbidden,
	leaderboard.NotFound:       http.StatusNotFound,
	leaderboard.Duplicate:      http.StatusConflict,
	leaderboard.Removed:        http.StatusGone,
	leaderboard.TooLarge:       http.StatusRequestEntityTooLarge,
	leaderboard.BadReplay:      http.StatusUnprocessableEntity,
	leaderboard.NotRankable:    http.StatusUnprocessableEntity,
	leaderboard.ServerOutdated: http.StatusUnprocessableEntity,
	leaderboard.RateLimited:    http.StatusTooManyRequests,
	leaderboard.Unavailable:    http.StatusServiceUnavailable,
}

// explain puts err into a player's words. The database's own go only to the log.
func (s *Service) explain(r *http.Request, err error) *leaderboard.Error {
	switch known, ok := errors.AsType[*leaderboard.Error](err); {
	case ok:
		return known
	case errors.Is(err, store.ErrWrongSecret):
		return &leaderboard.Error{Code: leaderboard.WrongSecret, Message: "The server knows this player by another secret."}
	case errors.Is(err, store.ErrDuplicate):
		return &leaderboard.Error{Code: leaderboard.Duplicate, Message: "Another player has already entered this same game."}
	case errors.Is(err, store.ErrRemoved):
		return &leaderboard.Error{Code: leaderboard.Removed, Message: "The server's operator has removed this entry."}
	case errors.Is(err, store.ErrNoEntry):
		return &leaderboard.Error{Code: leaderboard.NotFound, Message: "This game is not on the leaderboard any more."}
	}
	if r.Context().Err() == nil {
		s.Log.Error("database failed", "route", r.Pattern, "error", err)
	}
	return &leaderboard.Error{Code: leaderboard.Unavailable, Message: "The leaderboard is unavailable for the moment."}
}

// badRequest cuts its message short, since the cause may quote the request.
func badRequest(cause error) error {
	return &leaderboard.Error{Code: leaderboard.BadRequest, Message: fmt.Sprintf("The request is not valid: %.300v.", cause)}
}

func errorStatus(w http.ResponseWriter, e *leaderboard.Error) int {
	if e.Code == leaderboard.RateLimited || e.Code == leaderboard.Unavailable {
		w.Header().Set("Retry-After", retryAfterSeconds)
	}
	return statuses[e.Code]
}

func writeError(w http.ResponseWriter, _ *http.Request, e *leaderboard.Error) {
	writeJSON(w, errorStatus(w, e), e)
}

func writeErrorPage(w http.ResponseWriter, r *http.Request, e *leaderboard.Error) {
	text := e.Explain()
	if e.Code == leaderboard.BadRequest {
		text = msg.Verbatim(e.Message) // It names the parameter, for whoever wrote the URL.
	}
	page.Notice(page.LanguageOf(r), msg.SiteLeaderboard(), text).Write(w, errorStatus(w, e))
}

func writeJSON[T any](w http.ResponseWriter, status int, body T) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // fails only if the client has gone
}
