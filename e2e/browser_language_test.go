//go:build linux

package e2e

import (
	"os"
	"slices"
	"testing"

	"github.com/snake/snake/e2e/internal/chromium"
	"github.com/snake/snake/internal/fonts/fontstest"
)

func browserLanguages(t *testing.T, tab *chromium.Tab, _ string) {
	build := t.TempDir()
	if err := os.CopyFS(build, os.DirFS(webBuild(t).Site())); err != nil {
		t.Fatal(err)
	}
	fontstest.Write(t, build)
	site := staticSite(t, build)
	tab.Prepare(`delete Navigator.prototype.serviceWorker`)

	const fetched = `performance.getEntriesByType("resource").map((entry) => entry.name.split("/").pop())
		.filter((name) => /\.(otf|ttf|toml)$/.test(name)).sort()`
	wantFetched := func(want ...string) {
		t.Helper()
		if got := chromium.Eval[[]string](tab, fetched); !slices.Equal(got, want) {
			t.Errorf("the page fetched %q, want %q", got, want)
		}
	}

	tab.Play(site + "?log")
	tab.Choose("Settings")
	tab.Control("Language")
	wantFetched()

	tab.Play(site + "?log&language=ja")
	tab.Choose("Settings")
	tab.Until(`document.documentElement.lang == "ja" && ` + fetched + `.length >= 3`)
	wantFetched("ja-bold.otf", "ja.otf", "ja.toml")

	tab.Choose("Language", "Deutsch")
	tab.Until(`document.documentElement.lang == "de"`)
	tab.Play(site + "?log")
	tab.Until(`document.documentElement.lang == "de"`)
	wantFetched("de.toml")
}
