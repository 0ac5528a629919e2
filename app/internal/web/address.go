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
