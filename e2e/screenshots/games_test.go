//go:build linux

package main

import "testing"

// The games are found by search, which a change to the bots could make endless.
func TestEverySavedGameOfASceneCanGoOn(t *testing.T) {
	for _, sheet := range sheets {
		for _, scene := range sheet.scenes {
			for _, d := range devices {
				if scene.saved != nil && scene.saved(d.board).Ended() {
					t.Errorf("the game of %q has ended on %v", scene.name, d.board)
				}
			}
		}
	}
	if steps := filmedGame(filmDevice.board).Steps(); steps != lastStep {
		t.Errorf("the filmed game has %d steps, want %d", steps, lastStep)
	}
}
