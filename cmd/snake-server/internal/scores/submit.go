package scores

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/snake/snake/internal/names"
	"github.com/snake/snake/internal/online/leaderboard"
)

func (s *Service) submit(w http.ResponseWriter, r *http.Request) error {
	body, err := s.readBody(w, r)
	if err != nil {
		return err
	}
	var submission leaderboard.Submission
	if err := json.Unmarshal(body, &submission); err != nil {
		return badRequest(err)
	}
	who := leaderboard.Identity{Player: submission.Player, Secret: submission.Secret}
	if err := who.Validate(); err != nil {
		return badRequest(err)
	}
	if len(submission.Name) > names.MaxBytes {
		return badRequest(fmt.Errorf("a name has at most %d characters", names.MaxLength))
	}

	timer := prometheus.NewTimer(s.verifyTime)
	game, err := s.verifier.Check(r.Context(), submission.Replay, s.today())
	timer.ObserveDuration()
	if err != nil {
		return err
	}

	ctx, cancel := s.databaseContext(r)
	defer cancel()
	receipt, err := s.Store.Submit(ctx, who, submission.Name, game, s.Now())
	if err != nil {
		return err
	}
	s.outcomes.WithLabelValues("ranked").Inc()
	s.Log.Info("score ranked", "game", game.ID, "category", game.Category, "score", game.Score,
		"name", receipt.Entry.Name, "rank", receipt.Entry.Rank, "best", receipt.Best)
	writeJSON(w, http.StatusOK, receipt)
	return nil
}

// readBody refuses a body that says it is too large without reading any of it.
func (s *Service) readBody(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	most := int64(s.Limits.SubmissionBytes)
	if r.ContentLength <= most {
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, most))
		if err == nil {
			return body, nil
		}
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); !tooLarge {
			return nil, &leaderboard.Error{Code: leaderboard.Unavailable, Message: "The game did not arrive in full."}
		}
	}
	return nil, &leaderboard.Error{Code: leaderboard.TooLarge, Message: fmt.Sprintf("This game is too long: the server takes at most %d bytes.", most)}
}

func (s *Service) refuseSubmission(w http.ResponseWriter, r *http.Request, e *leaderboard.Error) {
	s.outcomes.WithLabelValues(string(e.Code)).Inc()
	if e.Code != leaderboard.RateLimited { // or one client could fill the log
		s.Log.Info("score refused", "code", e.Code, "reason", e.Message)
	}
	writeError(w, r, e)
}
