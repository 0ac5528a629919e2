package packaging_test

import (
	"fmt"
	"image/png"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/snake/snake/internal/testenv"
	"github.com/snake/snake/internal/version"
)

func run(t *testing.T, program string, args ...string) string {
	t.Helper()
	output, err := exec.CommandContext(t.Context(), program, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s %q: %v\n%s", program, args, err, output)
	}
	return string(output)
}

// makeArgs leaves out what is not for a test to do: installing system
// packages, and using a SUDO that the environment names.
func makeArgs(args ...string) []string {
	return append([]string{"-C", "..", "--assume-old=build-tools", "SUDO="}, args...)
}

func filesUnder(t *testing.T, root string) (files []string) {
	t.Helper()
	err := fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files = append(files, path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestInstallAndUninstall(t *testing.T) {
	testenv.NeedPrograms(t, "make", "desktop-file-validate", "appstreamcli")
	const prefix = "/opt/my games"
	stage := t.TempDir()
	root := stage + prefix
	if err := os.CopyFS(root, fstest.MapFS{"bin/neighbour": {}}); err != nil {
		t.Fatal(err)
	}

	// The end-to-end tests build the real browser game.
	const browserGame = "a stand-in for the browser game"
	archive := filepath.Join(t.TempDir(), "web.zip")
	if err := os.WriteFile(archive, []byte(browserGame), 0o600); err != nil {
		t.Fatal(err)
	}

	run(t, "make", makeArgs("install", "DESTDIR="+stage, "PREFIX="+prefix, "SNAKE_WEB_ARCHIVE="+archive)...)
	for _, program := range []string{"snake", "snake-server"} {
		if !strings.Contains(readFile(t, filepath.Join(root, "bin", program)), browserGame) {
			t.Errorf("%s does not carry the browser game", program)
		}
	}
	for _, program := range []string{"snake", "snake-server", "snake-tool"} {
		if got := run(t, filepath.Join(root, "bin", program), "--version"); !strings.Contains(got, version.Number) {
			t.Errorf("%s --version printed %q", program, got)
		}
	}
	entry := filepath.Join(root, "share/applications", appID+".desktop")
	if complaints := run(t, "desktop-file-validate", entry); complaints != "" {
		t.Error(complaints)
	}
	if got, want := readDesktopEntry(t, entry)["Exec"], `"/opt/my games/bin/snake" %F`; got != want {
		t.Errorf("Exec is %s, want %s", got, want)
	}
	run(t, "appstreamcli", "validate", "--no-net", filepath.Join(root, "share/metainfo", appID+".metainfo.xml"))
	for _, side := range []int{16, 48, 512} {
		path := fmt.Sprintf("%s/share/icons/hicolor/%dx%[2]d/apps/%s.png", root, side, appID)
		if icon, err := png.DecodeConfig(strings.NewReader(readFile(t, path))); err != nil || icon.Width != side {
			t.Errorf("%s is %d wide: %v", path, icon.Width, err)
		}
	}
	licences := readFile(t, filepath.Join(root, "share/doc/snake/copyright"))
	for _, want := range []string{"The Snake authors", "The Go Authors", "glfw/LICENSE.md", "modernc.org/sqlite", "Bigelow & Holmes", "SIL Open Font License"} {
		if !strings.Contains(licences, want) {
			t.Errorf("the licences lack %q", want)
		}
	}

	run(t, "make", makeArgs("uninstall", "DESTDIR="+stage, "PREFIX="+prefix)...)
	if left := filesUnder(t, stage); !slices.Equal(left, []string{"opt/my games/bin/neighbour"}) {
		t.Errorf("uninstall left %q, want only the file that was there before", left)
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	testenv.NeedPrograms(t, "make")
	for _, c := range []struct{ args, want string }{
		{"install PREFIX=games", "must be an absolute path"},
		{"install PREFIX=/100%", "PREFIX cannot hold"},
		{"uninstall PREFIX=/opt", "is not installed under"},
		{"package-android ANDROID_NDK_HOME=/nowhere", "the Android NDK, which is not in /nowhere"},
		{"package-darwin", "Xcode's command line tools"},
		{"package-ios", "Xcode 26 with the iOS SDK"},
	} {
		t.Run(c.args, func(t *testing.T) {
			stage := t.TempDir()
			args := makeArgs(append(strings.Fields(c.args), "DESTDIR="+stage)...)
			output, err := exec.CommandContext(t.Context(), "make", args...).CombinedOutput()
			if err == nil || !strings.Contains(string(output), c.want) {
				t.Errorf("got %v, want a failure that says %q:\n%s", err, c.want, output)
			}
			if written := filesUnder(t, stage); written != nil {
				t.Errorf("it wrote %q", written)
			}
		})
	}
}
