//go:build unix

// Player stands in for the game in tests that need a real process and Fyne's
// real Preferences. Build it with -tags ci, which needs no display and keeps
// the data under TMPDIR.
//
// It prints what it finds at the start. With -play it then plays so many
// games, and prints each thing once the store has called it durable.
package main

import (
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"syscall"
	"time"

	"fyne.io/fyne/v2/app"
	"github.com/google/uuid"

	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/storage"
)

func main() {
	games := flag.Int("play", 0, "how many games to play")
	full := flag.Bool("full", false, "let no file grow, as on a full disk")
	stay := flag.Bool("stay", false, "at the end, wait for standard input to close")
	flag.Parse()
	if *full {
		check(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{}))
	}
	place := storage.Locate("snake.test")
	store := storage.Open(storage.Config{
		Place:       place,
		Preferences: app.NewWithID(place.AppID()).Preferences(),
		Notify:      func(n storage.Notice) { fmt.Println("notice", n.Detail, n.Text) },
	})
	_ = store.Flush() // failures come as notices
	if saved := store.Saved(); saved != nil {
		fmt.Println("found", uuid.UUID(saved.Meta().ID), saved.Steps())
	}
	fmt.Println("games", store.Stats().Games)
	for range *games {
		play(store)
	}
	fmt.Println("closed", store.Stats().Games, store.Close() == nil)
	if *stay {
		_, err := io.Copy(io.Discard, os.Stdin)
		check(err)
	}
}

func play(store *storage.Store) {
	game, err := replay.Record(enginetest.Open(8, 8, 1), replay.Meta{ID: uuid.New(), StartedUnix: time.Now().UnixNano()})
	if saved := store.Saved(); saved != nil {
		game, err = replay.Resume(saved)
	}
	check(err)
	id := uuid.UUID(game.Replay().Meta().ID)
	for game.Game().Snake(0).Score < 3 {
		if len(game.Step(enginetest.Cycle(game.Game()))) > 0 {
			store.Save(game.Replay())
			if store.Flush() == nil {
				fmt.Println("saved", id, game.Game().Tick())
			}
		}
	}
	game.Quit()
	store.Finish(game.Replay(), game.Game(), func(string) { fmt.Println("stored", id) })
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
