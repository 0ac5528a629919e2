//go:build linux

// Package chromium plays the browser build in a real Chromium, on a private
// display and with a private profile. A fault fails the test.
package chromium

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/snake/snake/e2e/internal/netns"
	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/e2e/internal/rig/rigtest"
	"github.com/snake/snake/internal/testenv"
)

// timeout bounds every wait. The longest is for the game to be compiled.
const timeout = 4 * rig.DefaultTimeout

// A Tab is one page of a browser.
type Tab struct {
	tb      testing.TB
	ctx     context.Context
	console *console
	// density is the pixels of the screen in a CSS pixel.
	density float64
}

// Start opens a browser with one empty tab, and closes it when the test ends.
// The flags are further switches, without their dashes.
func Start(tb testing.TB, flags ...string) *Tab {
	tb.Helper()
	return StartOn(tb, nil, flags...)
}

// StartOn is [Start] on a private network.
func StartOn(tb testing.TB, network *netns.Machine, flags ...string) *Tab {
	tb.Helper()
	testenv.NeedPrograms(tb, "chromium")
	program, _ := exec.LookPath("chromium") // it has just been found
	machine := rigtest.New(tb, rig.Options{Binary: program})
	options := []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(program), chromedp.NoInheritEnv, chromedp.Env(machine.GuestEnv()...),
		chromedp.UserDataDir(filepath.Join(machine.Home, "profile")),
		chromedp.WindowSize(900, 860), chromedp.StartTimeout(timeout),
		chromedp.Flag("use-angle", "gl"),
		chromedp.Flag("password-store", "basic"),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0 || network != nil), // without which it refuses to run as root
	}
	if network != nil {
		options = append(options, chromedp.Flag("host-resolver-rules", false), chromedp.ModifyCmdFunc(func(cmd *exec.Cmd) {
			there := network.Command(cmd.Path, cmd.Args[1:]...)
			cmd.Path, cmd.Args, cmd.SysProcAttr = there.Path, there.Args, &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
		}))
	}
	for _, flag := range append(flags, "ignore-gpu-blocklist", "disable-background-networking", "disable-component-update",
		"disable-sync", "no-first-run", "no-default-browser-check", "disable-dev-shm-usage") {
		options = append(options, chromedp.Flag(flag, true))
	}
	ctx, cancel := chromedp.NewExecAllocator(context.WithoutCancel(tb.Context()), options...)
	tb.Cleanup(cancel)
	return open(ctx, tb)
}

func open(parent context.Context, tb testing.TB) *Tab {
	tb.Helper()
	t := &Tab{tb: tb, console: newConsole(), density: 1}
	ctx, cancel := chromedp.NewContext(parent, chromedp.WithNewWindow(false))
	t.ctx = ctx
	t.must(chromedp.Do(ctx))
	followed := make(chan struct{})
	messages := chromedp.Console(ctx)
	go func() {
		defer close(followed)
		t.console.follow(messages)
	}()
	tb.Cleanup(func() {
		_ = chromedp.Cancel(ctx) // lets the browser finish with its profile
		cancel()
		<-followed
		if faults := t.console.faults; len(faults) > 0 {
			tb.Errorf("the page reported:\n%s", strings.Join(faults, "\n"))
		}
	})
	return t
}

// NewTab opens another tab in the same window, which hides this one.
func (t *Tab) NewTab() *Tab {
	t.tb.Helper()
	other := open(t.ctx, t.tb)
	other.Show()
	return other
}

// Show brings the tab to the front.
func (t *Tab) Show() {
	t.tb.Helper()
	call(t, page.BringToFront, cdp.Empty{})
}

// Visit goes to an address, and forgets what the last page logged.
func (t *Tab) Visit(address string) {
	t.tb.Helper()
	t.muteLeavingQuestion()
	run(t, chromedp.Navigate("about:blank"))
	t.console.forget()
	run(t, chromedp.Navigate(address))
}

// Reload loads the page again.
func (t *Tab) Reload() {
	t.tb.Helper()
	run(t, chromedp.Reload())
}

// ReloadUnasked is [Tab.Reload] for a page that would ask first. It forgets what the page logged.
func (t *Tab) ReloadUnasked() {
	t.tb.Helper()
	t.muteLeavingQuestion()
	t.console.forget()
	t.Reload()
}

func (t *Tab) muteLeavingQuestion() {
	t.tb.Helper()
	Eval[bool](t, `Boolean(BeforeUnloadEvent.prototype.preventDefault = () => {})`)
}

// Play visits an address, which must ask for the log, and waits until the game has drawn itself.
func (t *Tab) Play(address string) {
	t.tb.Helper()
	t.Visit(address)
	t.Until(`splash.hidden || progress.hidden`)
	if !Eval[bool](t, `splash.hidden`) {
		t.tb.Fatalf("the page says %q\n%s", Eval[string](t, `message.textContent`), t.console.tail())
	}
	// The game lays itself out once before it knows the page's size.
	width := Eval[int](t, `document.querySelector("canvas").width`)
	t.await("a layout that fits the page", func() bool { return t.console.width == width })
}

// Prepare runs a script in every page from now on, before the page's own.
func (t *Tab) Prepare(script string) {
	t.tb.Helper()
	call(t, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// InstallFaults returns what keeps the page from being installed as an app.
func (t *Tab) InstallFaults() (faults []string) {
	t.tb.Helper()
	for _, fault := range call(t, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		faults = append(faults, fault.ErrorID)
	}
	return faults
}

// Until waits for a JavaScript expression to be true, even in a hidden tab.
func (t *Tab) Until(expression string) {
	t.tb.Helper()
	Eval[bool](t, `new Promise(function look(done) { (`+expression+`) ? done(true) : setTimeout(look, 20, done) })`)
}

// Eval returns the value of a JavaScript expression, or of its promise.
func Eval[T any](t *Tab, expression string) T {
	t.tb.Helper()
	return run(t, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

func run[T any](t *Tab, action chromedp.Action[T]) T {
	t.tb.Helper()
	ctx, cancel := context.WithTimeout(t.ctx, timeout)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	t.must(err)
	return result
}

func call[P, R any](t *Tab, command cdp.Command[P, R], params P) R {
	t.tb.Helper()
	return run(t, func(ctx context.Context, _ *chromedp.Target) (R, error) { return chromedp.Call(ctx, command, params) })
}

func (t *Tab) must(err error) {
	t.tb.Helper()
	if err != nil {
		t.tb.Fatalf("%v\n%s", err, t.console.tail())
	}
}
