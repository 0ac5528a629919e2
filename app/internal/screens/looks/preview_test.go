package looks

import (
	"slices"
	"testing"
)

func TestThePreviewTakesItsPoseAtEveryShape(t *testing.T) {
	for width := 1; width < 1000; width++ {
		size := boardFor(width, 200)
		game, err := sampleGame(size)
		if err != nil {
			t.Fatalf("on %v: %v", size, err)
		}
		body := slices.Collect(game.Body(0))
		if slices.Reverse(body); !slices.Equal(body, pose(size)) {
			t.Fatalf("on %v the snake lies on %v, want %v", size, body, pose(size))
		}
	}
}
