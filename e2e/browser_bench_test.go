//go:build linux

package e2e

import (
	"io"
	"net/http"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/snake/snake/e2e/internal/chromium"
)

// BenchmarkPage measures the page as it is released, from snake-server. The
// first run compresses it, which takes a few minutes.
func BenchmarkPage(b *testing.B) {
	folder, err := exec.Command("../scripts/embed-web.sh").Output()
	if err != nil {
		b.Fatal(err)
	}
	site := runSnakeServer(b, "--web", filepath.Join("..", strings.TrimSpace(string(folder)), "site")).String() + "/"
	downloadedMB(b, "br", site+"snake.wasm") // a server checks its copies at the first request
	for b.Loop() {
		tab := chromium.Start(b)
		tab.Prepare(`addEventListener("gamestarted", () => requestAnimationFrame(() => { window.firstFrame = performance.now() }))`)
		visit := func() float64 {
			tab.Visit(site)
			tab.Until(`window.firstFrame && navigator.serviceWorker.controller`)
			return chromium.Eval[float64](tab, `firstFrame`)
		}
		b.ReportMetric(visit(), "ms-first-visit")
		files := chromium.Eval[[]string](tab, `[...new Set([...performance.getEntriesByType("resource").map((entry) => entry.name),
			location.href, navigator.serviceWorker.controller.scriptURL])]`)
		b.ReportMetric(visit(), "ms-second-visit")
		b.ReportMetric(downloadedMB(b, "br", files...), "MB-brotli")
		b.ReportMetric(downloadedMB(b, "gzip", files...), "MB-gzip")
	}
	b.ReportMetric(0, "ns/op")
}

func downloadedMB(b *testing.B, encoding string, addresses ...string) (megabytes float64) {
	b.Helper()
	for _, address := range addresses {
		request, err := http.NewRequestWithContext(b.Context(), http.MethodGet, address, nil)
		if err != nil {
			b.Fatal(err)
		}
		request.Header.Set("Accept-Encoding", encoding)
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			b.Fatal(err)
		}
		size, err := io.Copy(io.Discard, response.Body)
		if _ = response.Body.Close(); err != nil {
			b.Fatal(err)
		}
		megabytes += float64(size) / 1e6
	}
	return megabytes
}
