package challenge

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/snake/snake/engine/maps"
)

func sampleCode(t *testing.T) string {
	t.Helper()
	game, _ := play(t, builtIn(t, maps.Cage, 20, 20), 20, 10)
	return codeOf(t, Challenge{Game: game, Name: "Ada"})
}

// wrapped breaks a code every few characters, inside its head and tail too.
func wrapped(code string, width int, between string) string {
	var lines []string
	for line := range slices.Chunk([]byte(code), width) {
		lines = append(lines, string(line))
	}
	return strings.Join(lines, between)
}

func TestACodeOpensWhateverAChatDidToIt(t *testing.T) {
	code := sampleCode(t)
	link := Link("https://SNAKE1.example.org/games", code)
	for name, text := range map[string]string{
		"as it is":           code,
		"in a sentence":      "[12:01] Ada: I love SNAKE 2! beat this " + code + " if you can. Next: COCKTAILS",
		"with no spaces":     "看这个" + code + "哈哈lol",
		"wrapped":            wrapped(code, 40, "\r\n"),
		"wrapped narrowly":   wrapped(code, 3, " "),
		"quoted twice":       "On Friday, Ada wrote:\n> > " + wrapped(code, 30, "\n> > ") + "\n\nNo way",
		"quoted in HTML":     "&gt; " + wrapped(code, 30, "\n&gt;&nbsp;"),
		"in a mail's source": wrapped(code, 75, "=\r\n"),
		"hyphenated":         wrapped(code, 25, "-\n"),
		"with soft breaks":   "\ufeff\u202a" + wrapped(code, 10, "\u200b\u00ad") + "\u202c",
		"formatted":          "**_`" + code + "`_**",
		"fenced":             "```text\n" + code + "\n```",
		"in quotes":          "“" + code + "”.",
		"as a link":          "<" + link + "&utm_source=chat>",
		"under a preview":    "[" + link[:60] + "…](" + link + ")",
		"pasted twice":       code + code,
	} {
		if got, err := Find(text); err != nil || got.Name != "Ada" || got.Game.Score(0) != 20 {
			t.Errorf("%s: got %q, %v", name, got.Name, err)
		}
	}
}

func TestABadCodeIsRefusedWithItsCause(t *testing.T) {
	code := sampleCode(t)
	data, _ := read(code)
	newer, _ := spellAs(version+1, data)
	for name, c := range map[string]struct {
		text string
		want error
	}{
		"nothing":           {"", ErrNoCode},
		"chatter":           {"Let's play SNAKE tonight", ErrNoCode},
		"a room's link":     {"http://192.168.1.5:7777/r/BCD234", ErrNoCode},
		"only its end":      {code[20:], ErrCutShort},
		"cut, then chatter": {code[:60] + "… Read more" + strings.Repeat(" and so on", 50), ErrCutShort},
		"a line lost":       {code[:30] + code[60:], ErrDamaged},
		"a word inside":     {code[:30] + " Ada: " + code[30:], ErrDamaged},
		"empty":             {head + "1" + tail, ErrDamaged},
		"newer":             {newer, ErrNewer},
		"too long":          {head + "1" + strings.Repeat("x", MaxLength) + tail, ErrTooLarge},
		"a huge paste":      {code + strings.Repeat(" ", maxText), ErrTooLarge},
		"a huge other text": {strings.Repeat("x", maxText+1), ErrNoCode},
	} {
		if _, err := Find(c.text); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestEveryCutAndEveryChangedCharacterIsNoticed(t *testing.T) {
	code := sampleCode(t)
	for at := len(head) + 1; at < len(code); at++ {
		if _, err := Find(code[:at]); !errors.Is(err, ErrCutShort) {
			t.Errorf("cut at %d: got %v", at, err)
		}
	}
	for at := len(head); at < len(code)-len(tail); at++ {
		other := "7"
		if code[at] == '7' {
			other = "8"
		}
		if _, err := Find(code[:at] + other + code[at+1:]); !errors.Is(err, ErrDamaged) {
			t.Errorf("changed at %d: got %v", at, err)
		}
	}
}

func TestALinkIsMadeOnlyWhereItWorks(t *testing.T) {
	const server = "https://example.org/snake"
	long := strings.Repeat("x", maxLinkLength)
	if Link(server, "CODE") != server+"/?challenge=CODE" || Link("", "CODE") != "CODE" || Link(server, long) != long {
		t.Errorf("got %s and %s", Link(server, "CODE"), Link("", "CODE"))
	}
}
