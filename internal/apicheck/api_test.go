//go:build !js

package apicheck

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/txtar"
)

const releaseFile = "testdata/release.txt"

var releaseDir = flag.String("release", "", "write "+releaseFile+" from the checkout in this `folder`")

// breaks lists what would stop a program written against was from compiling with now.
func (c checkout) breaks(was, now *txtar.Archive) (found []string) {
	for _, file := range was.Files {
		at := slices.IndexFunc(now.Files, func(f txtar.File) bool { return f.Name == file.Name })
		if at < 0 {
			found = append(found, file.Name+": removed")
			continue
		}
		old, oldErr := c.parse(file)
		current, currentErr := c.parse(now.Files[at])
		if oldErr != nil || currentErr != nil {
			found = append(found, fmt.Sprintf("%s: the release gives %v, and today %v", file.Name, oldErr, currentErr))
			continue
		}
		for _, change := range apidiff.Changes(old, current).Changes {
			if !change.Compatible {
				found = append(found, file.Name+": "+change.Message)
			}
		}
	}
	return found
}

func readRelease(t *testing.T) *txtar.Archive {
	t.Helper()
	release, err := txtar.ParseFile(releaseFile)
	if err != nil {
		t.Fatal(err)
	}
	return release
}

func TestTheReleasedAPIIsKept(t *testing.T) {
	if *releaseDir != "" {
		if err := os.WriteFile(releaseFile, txtar.Format(load(t, *releaseDir).api(t)), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	today := load(t, "../..")
	for _, change := range today.breaks(readRelease(t), today.api(t)) {
		t.Error(change)
	}
}

func TestOnlyBreaksAreReported(t *testing.T) {
	today, release := load(t, "../.."), readRelease(t)
	for _, c := range []struct{ old, edited, want string }{
		{"func DefaultRules() Rules\n", "", "engine: DefaultRules: removed"},
		{"func (*Game) Tick() int", "func (*Game) Tick() int64", "engine: (*Game).Tick: changed from"},
		{"const RulesVersion = 1", "const RulesVersion = 2", "engine: RulesVersion: value changed"},
		{"const RulesVersion = 1", "const RulesVersion int = 1", "engine: RulesVersion: changed from"},
		{"type Rules struct{", "type Rules struct{Twists []string; ", "engine: Rules: old is comparable, new is not"},
		{"; Date daily.Date}", "; Day daily.Date}", "storage: Category.Date: removed"},
		{"-- sounds --", "-- audio --", "sounds: removed"},
		{"type Rules struct{", "type Rules struct{Twists uint32; ", ""},
		{"paint_Stride", "paint_Transition", ""},
	} {
		text := txtar.Format(release)
		edited := bytes.ReplaceAll(text, []byte(c.old), []byte(c.edited))
		got := strings.Join(today.breaks(release, txtar.Parse(edited)), "\n")
		if bytes.Equal(text, edited) || !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("with %q for %q: got %q, want %q", c.edited, c.old, got, c.want)
		}
	}
}
