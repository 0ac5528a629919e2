package leaderboard

import (
	"net/url"

	rooms "github.com/snake/snake/internal/online/client"
)

// parseServer gives a typed address, or a room's link, the meaning that it has for rooms.
func parseServer(text string) (*url.URL, error) {
	if link, err := rooms.ParseAddress(text, ""); err == nil {
		text = link.Server
	}
	base, err := rooms.ParseServer(text)
	if err != nil {
		return nil, err
	}
	return url.Parse(base)
}
