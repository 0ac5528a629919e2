package client

import (
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"strings"

	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/wire"
)

// Address names a room.
type Address struct {
	// Server is a base URL, such as "https://example.org".
	Server string
	Code   wire.Code
}

// ErrNoServer means that a server's address is needed, and none was given.
var ErrNoServer error = &addressError{"no server is chosen: enter its address, or paste a room's whole link", msg.OnlineNoServer}

// addressError has one wording for a command line, and one for the screen.
type addressError struct {
	text    string
	explain func() msg.Text
}

func (e *addressError) Error() string { return e.text }

func (e *addressError) Explain() msg.Text { return e.explain() }

// mistyped quotes the start of what was typed. format has one %q, for that.
func mistyped(format string, message func(msg.Text) msg.Text, typed string) error {
	typed = fmt.Sprintf("%.60s", typed)
	return &addressError{fmt.Sprintf(format, typed), func() msg.Text { return message(msg.Verbatim(wire.CleanText(typed))) }}
}

// ParseAddress reads what a person would type or paste: a link, with or without
// its scheme, or a server and a code, or a code alone, which is then on server.
func ParseAddress(text, server string) (Address, error) {
	text = strings.Trim(strings.TrimSpace(text), `<>"'.`)
	codeText := text
	if _, bare := wire.ParseCode(text); !bare {
		if at := strings.LastIndex(strings.Replace(text, "/R/", wire.LinkPath, 1), wire.LinkPath); at >= 0 {
			server, codeText = text[:at], text[at+len(wire.LinkPath):]
			// A link may come in the middle of a sentence.
			server = server[strings.LastIndexAny(server, " \t\n")+1:]
			if end := strings.IndexAny(codeText, "/?#.,!) \t\n"); end >= 0 {
				codeText = codeText[:end]
			}
		} else if words := strings.Fields(text); len(words) == 2 {
			server, codeText = words[0], words[1]
		}
	}
	code, ok := wire.ParseCode(codeText)
	if !ok {
		return Address{}, mistyped("%q is not a room's link, or its code of six letters and digits", msg.OnlineNotARoom, codeText)
	}
	server, err := ParseServer(server)
	if err != nil {
		return Address{}, err
	}
	return Address{server, code}, nil
}

// ServerOf is [ParseServer] that also takes a room's link, for the server in it.
func ServerOf(text string) (string, error) {
	if room, err := ParseAddress(text, ""); err == nil {
		return room.Server, nil
	}
	return ParseServer(text)
}

// ParseServer turns a server's address as typed into a base URL. Without a
// scheme, a public name is taken to be behind TLS. Any other is not, and is on
// [wire.DefaultPort] unless it gives a port.
func ParseServer(text string) (string, error) {
	if text = strings.TrimSpace(text); text == "" {
		return "", ErrNoServer
	}
	whole := text
	if !strings.Contains(text, "://") {
		whole = "//" + text
	}
	u, err := url.Parse(whole)
	if err != nil || u.Hostname() == "" || u.User != nil {
		return "", mistyped("%q is not a server's address, such as example.org or 192.168.1.5:"+wire.DefaultPort, msg.OnlineNotAServer, text)
	}
	switch u.Scheme {
	case "http", "https":
	case "ws", "wss":
		u.Scheme = "http" + u.Scheme[len("ws"):]
	case "":
		guessScheme(u)
	default:
		return "", mistyped("a server's address begins with http or https, not %q", msg.OnlineBadScheme, u.Scheme)
	}
	return strings.TrimRight((&url.URL{Scheme: u.Scheme, Host: u.Host, Path: u.Path}).String(), "/"), nil
}

func guessScheme(u *url.URL) {
	name := strings.ToLower(u.Hostname())
	_, err := netip.ParseAddr(name)
	local := err == nil || !strings.Contains(name, ".") || strings.HasSuffix(name, ".local") || strings.HasSuffix(name, ".lan")
	u.Scheme = "http"
	switch port := u.Port(); {
	case port == "443", port == "" && !local:
		u.Scheme = "https"
	case port == "":
		u.Host = net.JoinHostPort(u.Hostname(), wire.DefaultPort)
	}
}
