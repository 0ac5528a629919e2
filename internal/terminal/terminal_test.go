package terminal

import "testing"

func TestControlCodesAreShownAndNotObeyed(t *testing.T) {
	for text, want := range map[string]string{
		`C:\Été\迷路.gnl`:     `C:\Été\迷路.gnl`,
		"a\x1b[2Jb\a":       `a\u001b[2Jb\u0007`,
		"a\r\n\tb\x7f":      `a\u000d\u000a\u0009b\u007f`,
		"a\u009b31m\u202eb": `a\u009b31m\u202eb`,
		"lone \x9b31m":      "lone \uFFFD31m",
	} {
		if got := Line(text); got != want {
			t.Errorf("%q gave %q, not %q", text, got, want)
		}
	}
	if got, want := Lines("a\x1b\nb\r\n"), `a\u001b`+"\n"+`b\u000d`+"\n"; got != want {
		t.Errorf("got %q, not %q", got, want)
	}
}
