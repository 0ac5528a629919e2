package packaging_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// bareSystem returns a PATH on which the user is root, nothing that Snake needs
// is installed, and the package manager only prints its arguments.
func bareSystem(t *testing.T, manager string) string {
	t.Helper()
	folder := t.TempDir()
	for name, script := range map[string]string{
		"uname": "echo Linux", "id": "echo 0", "dirname": `echo "${1%/*}"`, "env": `shift; "$@"`, manager: `echo "$@"`,
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte("#!/bin/sh\n"+script+"\n"), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func TestEachSystemGetsOnlyThePackagesThatItCanUse(t *testing.T) {
	for manager, want := range map[string]string{
		"apt-get": "=300 xz-utils dpkg-dev\n",
		"dnf":     "install -y xz\n",
		"pacman":  "--noconfirm xz\n",
	} {
		t.Run(manager, func(t *testing.T) {
			t.Setenv("PATH", bareSystem(t, manager))
			if got := run(t, "../scripts/install-packages.sh", "linux"); !strings.HasSuffix(got, want) {
				t.Errorf("the output does not end in %q:\n%s", want, got)
			}
		})
	}
}
