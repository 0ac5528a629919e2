// Package host runs a server for rooms inside the game.
package host

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/room"
	"github.com/snake/snake/internal/online/webapp"
	"github.com/snake/snake/internal/online/wire"
)

const (
	// maxRooms suits a device that is also being played on.
	maxRooms       = 8
	requestTimeout = 10 * time.Second
)

// Config describes a server. Either field may be nil.
type Config struct {
	Logger *slog.Logger
	// Web is the browser build, which a room's link then opens.
	Web *webapp.App
}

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
	// room is nil until the host has one.
	room atomic.Pointer[wire.HostedRoom]
}

// Listen starts a server on the first of the addresses that is free. With
// ":7777" and then ":0" it listens on every network, on the usual port if it
// can.
func Listen(config Config, addresses ...string) (*Server, error) {
	var address string
	err := errors.New("no address to listen on")
	for _, address = range addresses {
		var listener net.Listener
		if listener, err = net.Listen("tcp", address); err == nil {
			return serve(listener, config), nil
		}
	}
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, msg.Wrap(msg.OnlinePortTaken(msg.Verbatim(address)), err)
	}
	return nil, msg.Wrap(msg.OnlineCannotListen(msg.Verbatim(address)), err)
}

func serve(listener net.Listener, config Config) *Server {
	s := &Server{stopped: make(chan struct{})}
	bound, _ := netip.ParseAddrPort(listener.Addr().String()) // A TCP listener's always parses.
	s.Local, s.Shared = urls(bound, lanAddresses)

	rooms := room.Config{Limits: room.DefaultLimits(), Logger: config.Logger}
	rooms.Limits.Rooms = maxRooms
	if len(s.Shared) > 0 {
		rooms.PublicURL = s.Shared[0]
	}
	s.hub = room.NewHub(rooms)
	s.http = &http.Server{Handler: s.routes(config.Web), ReadTimeout: requestTimeout, WriteTimeout: requestTimeout, MaxHeaderBytes: 16 << 10}
	go func() {
		defer close(s.stopped)
		if err := s.http.Serve(listener); !errors.Is(err, http.ErrServerClosed) && config.Logger != nil {
			config.Logger.Error("hosting stopped", "error", err)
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
