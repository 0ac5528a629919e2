package leaderboard

import (
	"errors"
	"net/netip"
	"net/url"
	"regexp"
	"strings"
)

var roomLinkEnd = regexp.MustCompile(`(/r/[^/]*)?/*$`)

// parseServer reads an address as a player would type or paste it.
func parseServer(text string) (*url.URL, error) {
	text = strings.TrimSpace(text)
	bare := !strings.Contains(text, "://")
	if bare {
		text = "https://" + text
	}
	u, err := url.Parse(text)
	if err != nil || u.Hostname() == "" || u.Scheme != "http" && u.Scheme != "https" {
		return nil, errors.New("a server's address looks like snake.example.org or http://192.168.1.5:7777")
	}
	if bare && looksLocal(u) {
		u.Scheme = "http"
	}
	return &url.URL{Scheme: u.Scheme, Host: strings.ToLower(u.Host), Path: roomLinkEnd.ReplaceAllString(u.Path, "")}, nil
}

// looksLocal reports whether u is unlikely to have a certificate.
func looksLocal(u *url.URL) bool {
	if port := u.Port(); port != "" {
		return port != "443"
	}
	_, err := netip.ParseAddr(u.Hostname())
	return err == nil || u.Hostname() == "localhost"
}
