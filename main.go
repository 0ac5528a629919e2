// Command snake is the game.
package main

import (
	_ "embed"
	"os"

	"github.com/snake/snake/app"
)

// A plain go build embeds neither of these by itself.
var (
	//go:embed FyneApp.toml
	manifest []byte
	//go:embed Icon.png
	icon []byte
)

func main() { os.Exit(app.Run(os.Args[1:], manifest, icon)) }
