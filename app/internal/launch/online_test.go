package launch

import (
	"errors"
	"io"
	"strings"
	"testing"
)

func TestBadOnlineFlagsAreUsageErrors(t *testing.T) {
	for flags, want := range map[string]string{
		"--join BCD234":                       "whole link",
		"--join http://snake.test/":           "not a room's link",
		"--join ftp://snake.test/r/BCD234":    "http or https",
		"--join snake.test/r/BCD234 --play":   "only one of",
		"--join snake.test/r/BCD234 --resume": "only one of",
		"--host --play":                       "only one of",
		"--server ftp://snake.test":           "http or https",
		"--listen 7777":                       "missing port",
	} {
		err := Execute(strings.Fields(flags), io.Discard, func(Request) error { return nil })
		if !errors.As(err, new(UsageError)) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want a usage error with %q", flags, err, want)
		}
	}
}

func TestADefaultServerGivesWayToAChosenOne(t *testing.T) {
	page := Request{Server: "http://page.test"}
	if fresh, chosen := page.ServerOver(""), page.ServerOver("http://mine.test"); fresh != page.Server || chosen != "" {
		t.Errorf("got %q for a new player and %q for one with a server", fresh, chosen)
	}
}

func TestFlagsTurnDiscoveryOff(t *testing.T) {
	for flags, want := range map[string]bool{
		"": true, "--host": true, "--listen :0": true, "--listen 192.168.1.5:7777": true, "--no-discovery": false,
		"--listen 127.0.0.1:0": false, "--listen 127.1.2.3:7777": false, "--listen [::1]:0": false, "--listen LocalHost:0": false,
	} {
		got := !want
		err := Execute(strings.Fields(flags), io.Discard, func(r Request) error { got = r.Discovers(); return nil })
		if err != nil || got != want {
			t.Errorf("%q gave %t, %v, want %t", flags, got, err, want)
		}
	}
}
