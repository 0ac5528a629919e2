//go:build linux

package chromium

import (
	"context"
	"path/filepath"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// Download returns the path of the file that trigger makes the page download.
func (t *Tab) Download(trigger func()) string {
	t.tb.Helper()
	folder := t.tb.TempDir()
	call(t, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: folder, EventsEnabled: new(true),
	})
	done := func(e browser.EventDownloadProgress) bool { return e.State == "completed" }
	run(t, chromedp.WaitEvent(browser.DownloadProgress, done, actionOf(trigger)))
	files, err := filepath.Glob(filepath.Join(folder, "*"))
	if t.must(err); len(files) != 1 {
		t.tb.Fatalf("downloaded %q, want one file", files)
	}
	return files[0]
}

// Upload picks a file in the dialog that trigger makes the page open.
func (t *Tab) Upload(path string, trigger func()) {
	t.tb.Helper()
	call(t, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	dialog := run(t, chromedp.WaitEvent(page.FileChooserOpened, nil, actionOf(trigger)))
	call(t, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{path}, BackendNodeID: dialog.BackendNodeID})
}

func actionOf(f func()) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(context.Context, *chromedp.Target) error {
		f()
		return nil
	})
}
