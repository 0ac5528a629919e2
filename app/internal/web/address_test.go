package web

import (
	"io"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/snake/snake/app/internal/launch"
)

func TestAnAddressStandsForFlags(t *testing.T) {
	for _, c := range []struct{ page, server, want string }{
		{"https://example.org/games/snake/", "", ""},
		{"https://example.org/?play&seed=1&log", "", "--play --seed=1 --log=-"},
		{"https://example.org/?play=false&log=/etc/passwd", "", "--play=false --log=-"},
		{"https://example.org/?fbclid=1&help&replay=a&listen=:80", "", ""},
		{"https://example.org/?twists=bricks,dark&match=feast", "", "--twists=bricks,dark --match=feast"},
		{"https://example.org/?name=--play", "", "--name=--play"},
		{"https://example.org/?name=%D0%AF%D0%BD%D0%B0", "", "--name=Яна"},
		{"https://example.org/r/BCD234?name=Ann#top", "https://example.org", "--join=https://example.org/r/BCD234 --name=Ann"},
		{"https://example.org/snake/r/BCD234", "https://example.org/snake", "--join=https://example.org/snake/r/BCD234"},
		{"https://example.org/r/", "https://example.org", ""},
		{"https://example.org/r/index.html", "", ""},
	} {
		page, err := url.Parse(c.page)
		if err != nil {
			t.Fatal(err)
		}
		flags := flagsOf(page, c.server)
		if want := strings.Fields(c.want); !slices.Equal(flags, want) {
			t.Errorf("%s gives %q, want %q", c.page, flags, want)
		}
		if err := launch.Execute(flags, io.Discard, func(launch.Request) error { return nil }); err != nil {
			t.Errorf("%s: %v", c.page, err)
		}
	}
}

func TestEveryParameterIsAFlag(t *testing.T) {
	var help strings.Builder
	if err := launch.Execute([]string{"--help"}, &help, nil); err != nil {
		t.Fatal(err)
	}
	for _, name := range slices.Concat(switchParameters, valueParameters) {
		if !strings.Contains(help.String(), "--"+name+" ") {
			t.Errorf("there is no flag --%s", name)
		}
	}
}

func FuzzAnAddressGivesOnlyKnownFlags(f *testing.F) {
	f.Add("https://example.org/r/BCD234?play&name=a%20--replay%3Db&log=c")
	known := slices.Concat(switchParameters, valueParameters, []string{"log"})
	f.Fuzz(func(t *testing.T, address string) {
		page, err := url.Parse(address)
		if err != nil {
			t.Skip()
		}
		for _, flag := range flagsOf(page, "https://example.org") {
			if name, _, _ := strings.Cut(strings.TrimPrefix(flag, "--"), "="); !slices.Contains(known, name) {
				t.Errorf("%q gives the flag %q", address, flag)
			}
		}
	})
}

func TestTheAddressFollowsTheRoom(t *testing.T) {
	const server = "https://example.org/snake"
	for _, c := range []struct{ page, server, link, want string }{
		{server + "/?name=Ann&play", server, server + "/r/BCD234", server + "/r/BCD234?name=Ann"},
		{server + "/r/BCD234", server, server + "/r/FGH567", server + "/r/FGH567"},
		{server + "/r/BCD234?log", server, "", server + "/?log="},
		{server + "/r/BCD234", server, "https://a.example/r/FGH567", server + "/?join=https%3A%2F%2Fa.example%2Fr%2FFGH567"},
		{"https://static.example/?join=old", "", "", "https://static.example/"},
	} {
		page, err := url.Parse(c.page)
		if err != nil {
			t.Fatal(err)
		}
		if got := roomAddress(*page, c.server, c.link); got != c.want {
			t.Errorf("%s in the room %q is %s, want %s", c.page, c.link, got, c.want)
		}
	}
}
