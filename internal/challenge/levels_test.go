package challenge

import (
	"testing"

	"github.com/snake/snake/internal/journey"
)

func TestEveryLevelHasACode(t *testing.T) {
	shortest, longest := MaxLength, 0
	for _, level := range journey.Levels() {
		proof, err := level.Proof()
		if err != nil {
			t.Fatal(err)
		}
		code := codeOf(t, Challenge{Game: proof, Name: "Alexandra"})
		got, err := Find(code)
		if err != nil {
			t.Fatalf("level %d: %v", level.Number, err)
		}
		wantSameGame(t, got.Game, proof)
		if final, _ := got.Game.Verify(); final.Progress().Stars.Count() != 3 {
			t.Errorf("level %d: the ghost has %+v", level.Number, final.Progress())
		}
		shortest, longest = min(shortest, len(code)), max(longest, len(code))
	}
	t.Logf("%d to %d characters", shortest, longest)
}
