package widgets

import (
	"image/color"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
)

func textsOf(widget fyne.Widget) (texts []string) {
	for _, text := range kittest.Find[*canvas.Text](widget) {
		texts = append(texts, text.Object.Text)
	}
	return texts
}

func TestTheSlowestSpeedLightsTheMeter(t *testing.T) {
	kittest.Run(t, func(t *testing.T, app *kittest.App) {
		hud := NewHUD()
		app.Show(hud, 330, 50)
		hud.Set(Readout{Score: 7, Speed: 0})
		if got := textsOf(hud); !slices.Equal(got, []string{"7", "SPEED"}) {
			t.Errorf("the HUD shows %q", got)
		}
		if got := color.NRGBAModel.Convert(hud.meter.Generator(110, 20).At(5, 16)); got != kit.Colors().Accent {
			t.Errorf("the first bar is %v", got)
		}
	})
}

func TestARunningClockUsesFewStrings(t *testing.T) {
	kittest.Run(t, func(t *testing.T, app *kittest.App) {
		hud := NewHUD()
		app.Show(hud, 330, 50)
		seen := map[string]bool{}
		for played := time.Duration(0); played < 2*time.Minute; played += 138 * time.Millisecond {
			hud.Set(Readout{Timed: true, Time: played, HideSpeed: true})
			for _, text := range textsOf(hud) {
				seen[text] = true
			}
		}
		if len(seen) > 80 {
			t.Errorf("two minutes took %d strings", len(seen))
		}
		for played, want := range map[time.Duration]string{31499 * time.Millisecond: "0:31.4", 59999 * time.Millisecond: "0:59.9", time.Hour: "1:00:00.0"} {
			hud.Set(Readout{Timed: true, Time: played, HideSpeed: true})
			if got := strings.Join(textsOf(hud), ""); got != "0TIME"+want {
				t.Errorf("at %v the HUD shows %q", played, got)
			}
		}
	})
}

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
			got := textsOf(hud)
			want := []string{strconv.Itoa(c.score), "BEST", strconv.Itoa(c.score + 1)}
			if c.speed {
				want = append(want, "SPEED")
			}
			if !slices.Equal(got, want) {
				t.Errorf("a HUD %v wide shows %q, want %q", c.width, got, want)
			}
		})
	}
}

func TestHungerAndTimersShowOnlyWhenTheyApply(t *testing.T) {
	kittest.Run(t, func(t *testing.T, app *kittest.App) {
		hud := NewHUD()
		app.Show(hud, 330, 50)
		for _, status := range []engine.Status{{}, {FullMeter: 80}, {Poisoned: 3}, {Meter: 9, FullMeter: 80, Doubled: 50}, {}} {
			hud.Set(Readout{Score: 1200, Target: 4500, TargetName: "BEST", Timed: true, Stars: true, Status: status})
			if hud.hunger.Visible() != (status.FullMeter > 0) || hud.timers.Visible() != (status.Poisoned+status.Doubled > 0) {
				t.Errorf("%+v: hunger %v, timers %v", status, hud.hunger.Visible(), hud.timers.Visible())
			}
			if texts := textsOf(hud); texts[0] != "1200" {
				t.Errorf("%+v: the HUD shows %q", status, texts)
			}
		}
	})
}

func TestAFeastsTallyShowsTheClockAndThePoints(t *testing.T) {
	kittest.Run(t, func(t *testing.T, app *kittest.App) {
		tally := NewTally()
		app.Show(tally, 330, 50)
		tally.Set([]Standing{{Name: "Ada", Scored: true, Points: 12}, {Name: "Bo", Scored: true, Points: 0}})
		tally.SetClock(89500 * time.Millisecond)
		if got, want := textsOf(tally), []string{"1:", "29", ".5", "Ada", "12", "Bo", "0"}; !slices.Equal(got, want) {
			t.Errorf("the tally shows %q, want %q", got, want)
		}
		if tally.HideClock(); len(textsOf(tally)) != 4 {
			t.Errorf("without a clock it shows %q", textsOf(tally))
		}
	})
}
