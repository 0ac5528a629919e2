package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
)

func TestGeneratedFilesAreCurrent(t *testing.T) {
	want, err := generate()
	if err != nil {
		t.Fatal(err)
	}
	if present, _ := filepath.Glob("../*" + suffix); len(present) != len(want) {
		t.Errorf("there are %d generated files for %d areas: run go generate ./internal/msg", len(present), len(want))
	}
	for name, source := range want {
		if got, _ := os.ReadFile(filepath.Join("..", name)); !bytes.Equal(got, source) {
			t.Errorf("%s is out of date: run go generate ./internal/msg", name)
		}
	}
}

func TestArgumentsKeepTheirOrderWhateverTheWording(t *testing.T) {
	const want = "func PlayBeat(count int, mapName Text, winner Text) Text"
	for _, text := range []string{"{{.Winner}} {{.Count}} {{.Map}}", "{{.Map}} {{.Winner}} {{.Map}} {{.Count}}"} {
		if got, err := function(&i18n.Message{ID: "play.beat", One: text, Other: text}); err != nil || !strings.Contains(got, want) {
			t.Errorf("%s gives %s, %v", text, got, err)
		}
	}
}

func TestFaultyMessagesAreRefused(t *testing.T) {
	for cause, message := range map[string]i18n.Message{
		"lower-case":  {ID: "play.NewBest", Other: "New best"},
		"no text":     {ID: "play.best"},
		"placeholder": {ID: "play.best", Other: "{{ .Name }}"},
		"forms":       {ID: "play.games", Other: "{{.Count}} games"},
	} {
		if _, err := function(&message); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%+v gives %v, want a word on %q", message, err, cause)
		}
	}
}
