package main

import (
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/snake/snake/cmd/snake-server/internal/scores"
	"github.com/snake/snake/cmd/snake-server/internal/store"
	"github.com/snake/snake/internal/online/limit"
	"github.com/snake/snake/internal/online/room"
)

type config struct {
	listen, publicURL, web string
	database               store.Location
	databaseConnections    int
	logFormat, logLevel    string
	trustedProxies         []string

	requestTimeout, shutdownTimeout, healthTimeout time.Duration

	rooms  room.Limits
	scores scores.Limits

	// proxies is trustedProxies, once resolved.
	proxies limit.Proxies
}

var logLevels = map[string]slog.Level{"debug": slog.LevelDebug, "info": slog.LevelInfo, "warn": slog.LevelWarn, "error": slog.LevelError}

func defaultConfig() *config {
	return &config{
		listen: "127.0.0.1:7777", database: "snake.db", databaseConnections: 8, logFormat: "json", logLevel: "info",
		requestTimeout: 30 * time.Second, shutdownTimeout: 10 * time.Second,
		healthTimeout: 800 * time.Millisecond, // within the second that probes commonly allow
		rooms:         room.DefaultLimits(), scores: scores.DefaultLimits(),
	}
}

// valueError is a usage error that already says what is allowed.
type valueError struct{ error }

func bad(flag, value, allowed string) error {
	return valueError{fmt.Errorf("invalid value %q for --%s: %s", value, flag, allowed)}
}

// resolve checks the settings, and fills in those that follow from others.
func (c *config) resolve() (err error) {
	_, port, _ := net.SplitHostPort(c.listen)
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return bad("listen", c.listen, "give HOST:PORT, such as 127.0.0.1:7777, or :7777 for every interface")
	}
	if c.publicURL != "" && !isBaseURL(c.publicURL) {
		return bad("public-url", c.publicURL, "give an http:// or https:// URL, such as https://snake.example.org")
	}
	if c.logFormat != "json" && c.logFormat != "text" {
		return bad("log-format", c.logFormat, "choose from json, text")
	}
	if _, known := logLevels[c.logLevel]; !known {
		return bad("log-level", c.logLevel, "choose from debug, info, warn, error")
	}
	if c.proxies, err = limit.ParseProxies(c.trustedProxies); err != nil {
		return bad("trusted-proxies", strings.Join(c.trustedProxies, ","), err.Error())
	}
	c.publicURL = strings.TrimRight(c.publicURL, "/")
	if c.scores.RequestsAtOnce = c.rooms.ConnectionsPerAddress; c.scores.RequestsAtOnce == 0 {
		c.scores.ReadsPerMinute, c.scores.SubmissionsPerMinute = 0, 0
	}
	return nil
}

func isBaseURL(text string) bool {
	u, err := url.Parse(text)
	return err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Hostname() != "" && !strings.ContainsAny(text, "?#@")
}

func (c *config) openStore() (*store.Store, error) {
	db, err := store.Open(c.database, c.databaseConnections)
	if err != nil {
		return nil, bad("database", c.database.String(), err.Error())
	}
	return db, nil
}

func (c *config) logger(w io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{Level: logLevels[c.logLevel]}
	if c.logFormat == "text" {
		return slog.New(slog.NewTextHandler(w, options))
	}
	return slog.New(slog.NewJSONHandler(w, options))
}
