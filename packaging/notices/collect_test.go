package main

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestLicenceFilesAreFoundAnywhereInAModule(t *testing.T) {
	files := fstest.MapFS{}
	licences := []string{"COPYING.txt", "LICENSE", "MIT-LICENSE", "NOTICE", "c/LICENSE.md", "font/LICENSE_Inter.txt"}
	var want []notice
	for _, name := range licences {
		files[name] = &fstest.MapFile{Data: []byte("text of " + name)}
		want = append(want, notice{"m v1: " + name, "text of " + name})
	}
	for _, name := range []string{"README.md", "license.go", "notice_test.go", "testdata/LICENSE", "cmd/demo/LICENSE"} {
		files[name] = &fstest.MapFile{}
	}
	if got, err := moduleNotices("m v1", files); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v, want %q", got, err, want)
	}
}

func TestModuleWithoutLicenceIsRefused(t *testing.T) {
	_, err := moduleNotices("m v1", fstest.MapFS{"m.go": {}})
	if err == nil || err.Error() != "m v1 has no licence file" {
		t.Errorf("got %v", err)
	}
}

func TestNoticesFollowThePlatform(t *testing.T) {
	for platform, hasGLFW := range map[string]bool{"windows/amd64": true, "darwin/arm64": true, "android/arm64": false, "ios/arm64": false, "js/wasm": false} {
		t.Run(platform, func(t *testing.T) {
			packages, err := listPackages(platform, []string{"../.."})
			if err != nil {
				t.Fatal(err)
			}
			notices, err := collect(packages)
			if err != nil {
				t.Fatal(err)
			}
			if notices[0].title != "Snake" {
				t.Errorf("the first notice is %q, want Snake's", notices[0].title)
			}
			text := format(notices)
			if got := strings.Contains(text, "github.com/go-gl/glfw"); got != hasGLFW {
				t.Errorf("GLFW is listed: %v, want %v", got, hasGLFW)
			}
			// The emoji font has no licence file: its terms are inside it.
			if !strings.Contains(text, "CC-BY 4.0") {
				t.Error("the emoji font's terms are missing")
			}
		})
	}
}
