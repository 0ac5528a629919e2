//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/e2e/internal/rig/rigtest"
	"github.com/snake/snake/internal/testenv"
)

// firefoxPreferences print the console, draw without a graphics card, and show nothing but the page.
const firefoxPreferences = `user_pref("devtools.console.stdout.content", true);
user_pref("webgl.force-enabled", true);
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.preonboarding.enabled", false);
user_pref("browser.shell.checkDefaultBrowser", false);
user_pref("browser.startup.homepage_override.mstone", "ignore");
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("termsofuse.bypassNotification", true);
`

// findProgram returns the first file that matches one of the patterns.
func findProgram(t *testing.T, patterns ...string) string {
	t.Helper()
	for _, pattern := range patterns {
		if found, _ := filepath.Glob(pattern); len(found) > 0 {
			return found[0]
		}
	}
	testenv.Missing(t, "there is none of %q", patterns)
	return ""
}

func TestFirefoxPlaysAGame(t *testing.T) {
	program, profile := findProgram(t, "/usr/bin/firefox-esr", "/usr/bin/firefox"), t.TempDir()
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxPreferences), 0o600); err != nil {
		t.Fatal(err)
	}
	playInBrowser(t, program, "--no-remote", "--profile", profile)
}

func TestWebKitPlaysAGame(t *testing.T) {
	program := findProgram(t, "/usr/lib/*/webkit2gtk-4.1/MiniBrowser", "/usr/lib*/webkit2gtk-4.1/MiniBrowser")
	playInBrowser(t, program, "--enable-write-console-messages-to-stdout=true")
}

// playInBrowser steers into a wall, in a browser that prints its console. The
// browser has only loopback, and the server there is given no --web.
func playInBrowser(t *testing.T, program string, args ...string) {
	t.Helper()
	machine := rigtest.Isolated(t)
	site, _ := rigtest.ServeOn(t, machine, carrier(t, serverPackage), filepath.Join(t.TempDir(), "scores.db"))
	browser := rigtest.New(t, rig.Options{Binary: program, Network: machine, Timeout: 4 * rig.DefaultTimeout})
	browser.Must(browser.LaunchOther(append(args, site.String()+"/?log&play&size=10x100&speed=0")...))
	await := func(logged string) {
		t.Helper()
		// Firefox escapes the quotes.
		browser.Must(browser.Until(logged, func() bool { return strings.Contains(strings.ReplaceAll(browser.Output(), `\`, ""), logged) }))
	}
	await(`"label":"Pause"`)
	browser.Press("Up")
	await(`"msg":"step"`)
	browser.Press("Left")
	await(`"dir":"left"`)
	await(`"cause":"wall"`)
	if output := browser.Output(); strings.Contains(output, "panic: ") || strings.Contains(output, "Fyne error") {
		t.Errorf("the page reported:\n%s", output)
	}
}
