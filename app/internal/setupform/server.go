package setupform

import (
	"strings"

	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/storage"
)

// ServerName returns a server's address without its scheme.
func ServerName(server string) string {
	return strings.TrimPrefix(strings.TrimPrefix(server, "https://"), "http://")
}

// AskServer lets the player type a server's address, or clear it. If they give
// one, then is called.
func AskServer(host ui.Host, options ui.Options, then func()) {
	host.Prompt(ui.Prompt{
		Title: msg.MultiplayerServer(), Hint: msg.MultiplayerServerHint(), Text: options.Options().Server,
		Accept: func(text string) error {
			server, err := parseServer(text)
			if err != nil {
				return err
			}
			ui.Change(options, func(o *storage.Options) {
				// Without a server there is no screen on which to take the agreement back.
				if o.Server = server; server == "" {
					o.Leaderboard = ""
				}
			})
			if server != "" {
				then()
			}
			return nil
		},
	})
}

// parseServer also takes a room's link, for its server, and a blank for none.
func parseServer(text string) (string, error) {
	if strings.TrimSpace(text) == "" {
		return "", nil
	}
	return client.ServerOf(text)
}
