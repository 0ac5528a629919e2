package kit_test

import (
	"testing"

	"fyne.io/fyne/v2/canvas"

	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
)

func TestALineRunsLeftToRightWhateverNameIsInIt(t *testing.T) {
	kittest.Run(t, func(t *testing.T, _ *kittest.App) {
		for text, want := range map[string]string{
			"1.  Zoë 🐍": "1.  Zoë 🐍",
			"1.  שלום":  "\u200e1.  שלום",
			"1.  مرحبا": "\u200e1.  مرحبا",
		} {
			var line kit.Line
			kit.Body.Write(&line, text, kit.Box{W: 300, H: 30})
			if got := kittest.Find[*canvas.Text](&line)[0].Object.Text; got != want {
				t.Errorf("%+q is written as %+q, want %+q", text, got, want)
			}
		}
	})
}
