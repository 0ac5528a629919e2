package widgets

import (
	"slices"
	"strconv"
	"testing"

	"fyne.io/fyne/v2/canvas"

	"github.com/snake/snake/internal/kit/kittest"
)

func TestTheSpeedGivesWayToLongScores(t *testing.T) {
	for _, c := range []struct {
		width float32
		score int
		speed bool
	}{
		{260, 105_000, true},
		{260, 1_005_000, false},
		{186, 450, true},
		{186, 105_000, false},
	} {
		kittest.Run(t, func(t *testing.T, app *kittest.App) {
			hud := NewHUD()
			app.Show(hud, c.width, 50)
			hud.Set(Readout{Score: c.score, Target: c.score + 1, TargetName: "BEST", Speed: 9})
			var got []string
			for _, text := range kittest.Find[*canvas.Text](hud) {
				got = append(got, text.Object.Text)
			}
			want := []string{strconv.Itoa(c.score), "BEST", strconv.Itoa(c.score + 1)}
			if c.speed {
				want = append(want, "SPEED 9")
			}
			if !slices.Equal(got, want) {
				t.Errorf("a HUD %v wide shows %q, want %q", c.width, got, want)
			}
		})
	}
}
