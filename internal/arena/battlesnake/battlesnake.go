// Package battlesnake seats a bot that speaks Battlesnake's HTTP interface,
// version 1, in an arena.
package battlesnake

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/arena"
)

const (
	// DefaultTimeout is how long a bot has for a move, unless it is given another.
	DefaultTimeout = 500 * time.Millisecond
	// greetingTimeout leaves a bot on a sleeping host the time to wake.
	greetingTimeout = 10 * time.Second
	// maxAnswerBytes bounds an answer's body, and its header. A move takes some 20.
	maxAnswerBytes = 64 << 10
)

// Bot is a server that steers snakes. It may hold several seats at once.
type Bot struct {
	base    *url.URL
	timeout time.Duration
	client  *http.Client
}

// New returns the bot at a URL, and sends it nothing yet.
func New(address string, timeout time.Duration) (*Bot, error) {
	base, err := url.Parse(address)
	if err != nil || base.Scheme != "http" && base.Scheme != "https" || base.Hostname() == "" {
		return nil, fmt.Errorf("%q is not a bot's URL, such as http://localhost:8000", address)
	}
	return &Bot{base, timeout, &http.Client{
		Transport: &http.Transport{Proxy: http.ProxyFromEnvironment, MaxResponseHeaderBytes: maxAnswerBytes},
		// A bot is asked only where the command line says.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}, nil
}

// Name is the bot's host and path. It goes into replays and to the other bots,
// so it leaves out any password or query.
func (b *Bot) Name() string { return b.base.Host + b.base.EscapedPath() }

// Greet fails unless the bot is there, and speaks version 1.
func (b *Bot) Greet(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, greetingTimeout)
	defer cancel()
	var about struct {
		APIVersion json.Number `json:"apiversion"`
	}
	data, err := b.call(ctx, http.MethodGet, "/", nil)
	if err == nil && (json.Unmarshal(data, &about) != nil || about.APIVersion != "1") {
		err = errors.New(`its answer is not JSON with "apiversion": "1"`)
	}
	if err != nil {
		return fmt.Errorf("there is no Battlesnake bot at %s: %w", b.Name(), err)
	}
	return nil
}

// Close ends the connections that are kept between moves.
func (b *Bot) Close() { b.client.CloseIdleConnections() }

// Entrant returns the bot as an arena takes it.
func (b *Bot) Entrant() arena.Entrant {
	return arena.Entrant{Name: b.Name(), New: func(at arena.Seat) arena.Player {
		return &seat{bot: b, id: at.GameID.String(), names: at.Names, snake: at.Snake}
	}}
}

func (b *Bot) call(ctx context.Context, method, path string, body []byte) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, method, b.base.JoinPath(path).String(), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := b.client.Do(request)
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return nil, failed.Err // without the URL, whose query may hold a key
	}
	defer func() { _ = response.Body.Close() }()
	data, err := io.ReadAll(io.LimitReader(response.Body, maxAnswerBytes+1))
	switch {
	case response.StatusCode != http.StatusOK:
		return nil, fmt.Errorf("it answered with status %d", response.StatusCode)
	case len(data) > maxAnswerBytes:
		return nil, fmt.Errorf("its answer is over %d KB", maxAnswerBytes>>10)
	}
	return data, err
}

// seat is a bot's place in one game. It is an [arena.Player].
type seat struct {
	bot     *Bot
	id      string
	names   []string
	snake   int
	meals   [engine.MaxSnakes]lastMeal
	latency time.Duration
}

type lastMeal struct{ apples, tick int }

// Start and End have nothing to hear, so a bot that fails at them plays on.
func (s *seat) Start(ctx context.Context, g *engine.Game) { _, _ = s.post(ctx, "start", g) }

func (s *seat) End(ctx context.Context, g *engine.Game) { _, _ = s.post(ctx, "end", g) }

func (s *seat) Turn(ctx context.Context, g *engine.Game) (engine.Direction, error) {
	began := time.Now()
	data, err := s.post(ctx, "move", g)
	if s.latency = time.Since(began); err != nil {
		return engine.Straight, err
	}
	return parseMove(data)
}

func (s *seat) post(ctx context.Context, path string, g *engine.Game) ([]byte, error) {
	body, err := json.Marshal(s.state(g))
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, s.bot.timeout)
	defer cancel()
	data, err := s.bot.call(ctx, http.MethodPost, path, body)
	if errors.Is(err, context.DeadlineExceeded) {
		err = fmt.Errorf("it took over %v", s.bot.timeout)
	}
	return data, err
}

func parseMove(data []byte) (engine.Direction, error) {
	var answer struct {
		Move string `json:"move"`
	}
	if json.Unmarshal(data, &answer) != nil {
		return engine.Straight, fmt.Errorf(`its answer %.40q is not JSON such as {"move": "up"}`, data)
	}
	for _, d := range engine.Directions() {
		if answer.Move == d.String() {
			return d, nil
		}
	}
	return engine.Straight, fmt.Errorf("its move %.40q is not up, down, left or right", answer.Move)
}
