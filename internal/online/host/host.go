// Package host runs a server for rooms inside the game.
package host

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"syscall"
	"time"

	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/page"
	"github.com/snake/snake/internal/online/room"
)

const (
	// maxRooms suits a device that is also being played on.
	maxRooms       = 8
	requestTimeout = 10 * time.Second
)

// Server is a hub that is listening.
type Server struct {
	// Local is the base URL for the game on this device.
	Local string
	// Shared lists the base URLs for other devices, likeliest first. Rooms' links
	// use the first. It is empty if no other device can connect.
	Shared []string

	hub     *room.Hub
	http    *http.Server
	stopped chan struct{}
}

// Listen starts a server on the first of the addresses that is free. With
// ":7777" and then ":0" it listens on every network, on the usual port if it
// can. logger may be nil.
func Listen(logger *slog.Logger, addresses ...string) (*Server, error) {
	var address string
	err := errors.New("no address to listen on")
	for _, address = range addresses {
		var listener net.Listener
		if listener, err = net.Listen("tcp", address); err == nil {
			return serve(listener, logger), nil
		}
	}
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, msg.Wrap(msg.OnlinePortTaken(msg.Verbatim(address)), err)
	}
	return nil, msg.Wrap(msg.OnlineCannotListen(msg.Verbatim(address)), err)
}

func serve(listener net.Listener, logger *slog.Logger) *Server {
	s := &Server{stopped: make(chan struct{})}
	bound, _ := netip.ParseAddrPort(listener.Addr().String()) // A TCP listener's always parses.
	s.Local, s.Shared = urls(bound, lanAddresses)

	config := room.Config{Limits: room.DefaultLimits(), Logger: logger}
	config.Limits.Rooms = maxRooms
	if len(s.Shared) > 0 {
		config.PublicURL = s.Shared[0]
	}
	s.hub = room.NewHub(config)
	mux := http.NewServeMux()
	s.hub.Register(mux)
	// The address that a guest came by works for them, whichever network they are on.
	page.RegisterJoin(mux, func(r *http.Request) string { return "http://" + r.Host }, page.Button{})
	s.http = &http.Server{Handler: mux, ReadTimeout: requestTimeout, WriteTimeout: requestTimeout, MaxHeaderBytes: 16 << 10}
	go func() {
		defer close(s.stopped)
		if err := s.http.Serve(listener); !errors.Is(err, http.ErrServerClosed) && logger != nil {
			logger.Error("hosting stopped", "error", err)
		}
	}()
	return s
}

// Close stops listening and tells the players. It can take a second, so keep it
// off the UI thread.
func (s *Server) Close() error {
	err := s.http.Close()
	<-s.stopped
	return errors.Join(err, s.hub.Shutdown(context.Background()))
}
