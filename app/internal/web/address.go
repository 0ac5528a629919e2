package web

import (
	"net/url"
	"path"
	"strings"

	"github.com/snake/snake/internal/online/wire"
)

// Other parameters are ignored, because sites add their own to the links that
// people share.
var (
	switchParameters = []string{"play", "resume"}
	valueParameters  = []string{"mode", "difficulty", "speed", "walls", "size", "apples", "twists", "match", "map", "seed", "level", "name", "language", "join", "challenge", "server"}
)

// flagsOf turns a page's address into a command line. server is what [Server] returns.
func flagsOf(page *url.URL, server string) (flags []string) {
	if folder, code := path.Split(page.Path); server != "" && code != "" && strings.HasSuffix(folder, wire.LinkPath) {
		flags = append(flags, "--join="+server+wire.LinkPath+code)
	}
	query := page.Query()
	for _, name := range switchParameters {
		if value := query.Get(name); value != "" {
			flags = append(flags, "--"+name+"="+value)
		} else if query.Has(name) {
			flags = append(flags, "--"+name)
		}
	}
	for _, name := range valueParameters {
		if query.Has(name) {
			flags = append(flags, "--"+name+"="+query.Get(name))
		}
	}
	if query.Has("log") {
		flags = append(flags, "--log=-") // the standard output is the console
	}
	return flags
}

// roomAddress returns a page's address with its room changed to that of a link,
// or to none. server is what [Server] returns.
func roomAddress(page url.URL, server, link string) string {
	query := page.Query()
	for _, name := range append([]string{"join"}, switchParameters...) {
		query.Del(name)
	}
	if folder, _ := path.Split(page.Path); server != "" && strings.HasSuffix(folder, wire.LinkPath) {
		page.Path = strings.TrimSuffix(folder, wire.LinkPath) + "/"
	}
	if code, here := strings.CutPrefix(link, server+wire.LinkPath); here {
		folder, _ := path.Split(page.Path)
		page.Path = path.Join(folder, wire.LinkPath, code)
	} else if link != "" {
		query.Set("join", link)
	}
	page.RawQuery = query.Encode()
	return page.String()
}
