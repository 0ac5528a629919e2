package client

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/snake/snake/internal/online/wire"
)

const (
	hostedTimeout  = 5 * time.Second
	maxHostedBytes = 1 << 10
)

// ParseHost returns the base URL of a text that is an address and no more. A
// single word does not count, as it is likelier to be a mistyped code.
func ParseHost(text string) (server string, ok bool) {
	text = strings.Trim(strings.TrimSpace(text), `<>"'.`)
	server, err := ParseServer(text)
	if err != nil || !strings.ContainsAny(text, ".:") {
		return "", false
	}
	u, err := url.Parse(server)
	return server, err == nil && u.Path == ""
}

// HostedRoom asks a game that is hosted in the app for its room.
func HostedRoom(ctx context.Context, server string) (room wire.HostedRoom, err error) {
	ctx, cancel := context.WithTimeout(ctx, hostedTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, server+wire.HostedPath, nil)
	if err != nil {
		return room, err
	}
	request.Close = true // it is the only one
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return room, err
	}
	defer func() { _ = response.Body.Close() }()
	_ = json.NewDecoder(io.LimitReader(response.Body, maxHostedBytes)).Decode(&room) // any other answer has no code
	code, ok := wire.ParseCode(string(room.Code))
	if !ok {
		return wire.HostedRoom{}, fmt.Errorf("%s answered %s, without a room", server, response.Status)
	}
	return wire.HostedRoom{Code: code, Name: wire.CleanName(room.Name)}, nil
}
