// Package scores serves the leaderboard over HTTP, as JSON and as a web page.
package scores

import (
	"context"
	"log/slog"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/snake/snake/cmd/snake-server/internal/store"
	"github.com/snake/snake/cmd/snake-server/internal/verify"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/internal/online/leaderboard"
	"github.com/snake/snake/internal/online/limit"
)

// PagePath is where people read the leaderboard.
const PagePath = "/leaderboard"

// Limits bound the work that the leaderboard takes on.
type Limits struct {
	SubmissionBytes, ReplaySteps int
	// Verifiers is how many replays are played at once.
	Verifiers       int
	DatabaseTimeout time.Duration

	// These hold for each address, and 0 lifts them.
	RequestsAtOnce, ReadsPerMinute, SubmissionsPerMinute int
}

// DefaultLimits suit a small machine that also runs rooms.
func DefaultLimits() Limits {
	return Limits{
		SubmissionBytes: 1 << 20, ReplaySteps: 1_000_000, Verifiers: 1, DatabaseTimeout: 5 * time.Second,
		RequestsAtOnce: 32, ReadsPerMinute: 600, SubmissionsPerMinute: 60,
	}
}

// Config is what a [Service] needs.
type Config struct {
	Store   *store.Store
	Limits  Limits
	Proxies limit.Proxies
	Log     *slog.Logger
	Metrics prometheus.Registerer
	Now     func() time.Time
	// Playable adds a link from the page to the browser build.
	Playable bool
}

// Service answers the leaderboard's routes.
type Service struct {
	Config
	verifier   *verify.Verifier
	inFlight   *limit.Counter
	outcomes   *prometheus.CounterVec
	verifyTime prometheus.Histogram
}

// New registers the service's metrics.
func New(c Config) *Service {
	metrics := promauto.With(c.Metrics)
	return &Service{
		Config:   c,
		verifier: verify.New(c.Limits.ReplaySteps, c.Limits.Verifiers),
		inFlight: limit.NewCounter(c.Limits.RequestsAtOnce),
		outcomes: metrics.NewCounterVec(prometheus.CounterOpts{
			Name: "snake_submissions_total", Help: "Submissions, by outcome: ranked, or the code of the error.",
		}, []string{"outcome"}),
		verifyTime: metrics.NewHistogram(prometheus.HistogramOpts{
			Name: "snake_verify_seconds", Help: "Time taken to check a replay, the wait for a verifier included.",
			Buckets: prometheus.ExponentialBuckets(0.001, 4, 7),
		}),
	}
}

// Routes returns the handlers by [http.ServeMux] pattern. Call it once.
func (s *Service) Routes() map[string]http.Handler {
	reads, submissions := limit.NewRate(s.Limits.ReadsPerMinute, time.Minute), limit.NewRate(s.Limits.SubmissionsPerMinute, time.Minute)
	return map[string]http.Handler{
		"GET " + leaderboard.ScoresPath:           s.route(reads, s.page, writeError),
		"GET " + leaderboard.CategoriesPath:       s.route(reads, s.categories, writeError),
		"GET " + leaderboard.ReplaysPath + "{id}": s.route(reads, s.replay, writeError),
		"GET " + PagePath:                         s.route(reads, s.webPage, writeErrorPage),
		"POST " + leaderboard.ScoresPath:          s.route(submissions, s.submit, s.refuseSubmission),
	}
}

type (
	handler     func(http.ResponseWriter, *http.Request) error
	errorWriter func(http.ResponseWriter, *http.Request, *leaderboard.Error)
)

func (s *Service) route(rate *limit.Rate, handle handler, fail errorWriter) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		address := s.Proxies.Address(r)
		if !rate.Allow(address) || !s.inFlight.Acquire(address) {
			fail(w, r, &leaderboard.Error{Code: leaderboard.RateLimited, Message: "Too many requests have come from your network. Wait a moment."})
			return
		}
		defer s.inFlight.Release(address)
		if err := handle(w, r); err != nil {
			fail(w, r, s.explain(r, err))
		}
	})
}

// databaseContext bounds a request's use of the database.
func (s *Service) databaseContext(r *http.Request) (context.Context, context.CancelFunc) {
	return context.WithTimeout(r.Context(), s.Limits.DatabaseTimeout)
}

func (s *Service) today() daily.Date {
	year, month, day := s.Now().UTC().Date()
	return daily.Date{Year: year, Month: int(month), Day: day}
}
