// Command fonts writes the game's fonts into the folder that it is given.
package main

import (
	"context"
	"log"
	"os"

	"github.com/snake/snake/internal/fonts/pack"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: fonts FOLDER")
	}
	if err := pack.Write(context.Background(), os.Args[1]); err != nil {
		log.Fatal("fonts: ", err)
	}
}
