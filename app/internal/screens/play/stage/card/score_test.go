package card

import (
	"testing"

	"github.com/snake/snake/engine"
)

func TestEveryWayToDieHasItsOwnWords(t *testing.T) {
	seen := map[string]bool{}
	for _, cause := range engine.Causes() {
		if !cause.IsCrash() {
			continue
		}
		words, ok := endings[cause]
		if !ok || seen[words().String()] {
			t.Fatalf("%v has no words of its own", cause)
		}
		seen[words().String()] = true
	}
}
