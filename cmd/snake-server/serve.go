package main

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/snake/snake/cmd/snake-server/internal/store"
	"github.com/snake/snake/internal/online/room"
	"github.com/snake/snake/internal/online/webapp"
	"github.com/snake/snake/internal/online/webapp/builtin"
	"github.com/snake/snake/internal/version"
)

const maxHeaderBytes = 16 << 10

// serve runs until ctx is done.
func serve(ctx context.Context, c *config, db *store.Store, log *slog.Logger) (err error) {
	s := &service{config: c, db: db, log: log, web: webapp.FromArchive(builtin.Files())}
	if c.web != "" {
		if s.web, err = webapp.Open(c.web); err != nil {
			return err
		}
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", c.listen)
	if err != nil {
		return err
	}
	defer func() { _ = listener.Close() }()
	if err := s.prepareDatabase(ctx); err != nil {
		return err
	}
	s.hub = room.NewHub(room.Config{Limits: c.rooms, Proxies: c.proxies, PublicURL: c.publicURL, Logger: log})
	server := &http.Server{
		Handler:        s.handler(),
		MaxHeaderBytes: maxHeaderBytes,
		ReadTimeout:    c.requestTimeout,
		// The clock for writing starts when the headers have been read.
		WriteTimeout: 2*c.requestTimeout + c.scores.DatabaseTimeout,
		ErrorLog:     slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	log.Info("listening", "url", "http://"+listener.Addr().String(), "database", c.database.String(), "version", version.Number)

	stopped := make(chan error, 1)
	go func() { stopped <- server.Serve(listener) }()
	select {
	case err = <-stopped:
	case <-ctx.Done():
	}
	s.shutDown(context.WithoutCancel(ctx), server)
	return err
}

// prepareDatabase puts up with a PostgreSQL that is down, as rooms do not need it.
func (s *service) prepareDatabase(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, s.scores.DatabaseTimeout)
	defer cancel()
	switch err := s.db.Migrate(ctx); {
	case err == nil:
	case store.IsDown(err):
		s.log.Warn("database is away; the leaderboard will start when it is back", "error", err)
	default:
		return fmt.Errorf("database %v: %w", s.database, err)
	}
	return nil
}

func (s *service) shutDown(ctx context.Context, server *http.Server) {
	s.log.Info("shutting down")
	began := time.Now()
	ctx, cancel := context.WithTimeout(ctx, s.shutdownTimeout)
	defer cancel()
	var rooms sync.WaitGroup
	rooms.Go(func() { _ = s.hub.Shutdown(ctx) }) // It fails only by running out of time.
	if server.Shutdown(ctx) != nil {
		s.log.Warn("cutting off unfinished requests")
		_ = server.Close()
	}
	rooms.Wait()
	s.log.Info("stopped", "seconds", time.Since(began).Seconds())
}
