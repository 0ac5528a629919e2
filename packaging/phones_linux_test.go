package packaging_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// runWithPrograms runs a script with stand-ins for some programs, and reports whether it succeeded.
func runWithPrograms(t *testing.T, script string, programs map[string]string) (output string, ok bool) {
	t.Helper()
	folder := t.TempDir()
	for name, body := range programs {
		if err := os.WriteFile(filepath.Join(folder, name), []byte("#!/bin/sh\n"+body+"\n"), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	cmd := exec.CommandContext(t.Context(), script)
	cmd.Dir, cmd.Env = "..", []string{"PATH=" + folder + ":" + os.Getenv("PATH")}
	printed, err := cmd.CombinedOutput()
	return string(printed), err == nil
}

func TestIOSRefusesAnSDKThatFyneDiesWith(t *testing.T) {
	const refusal = "would die at launch"
	for sdk, refused := range map[string]bool{"18.5": false, "26.5": false, "27.0": true, "30": true} {
		mac := map[string]string{"uname": "echo Darwin", "xcrun": "echo " + sdk, "go": "true", "security": "false"}
		if output, ok := runWithPrograms(t, "packaging/apple/compile-ios.sh", mac); ok == refused || strings.Contains(output, refusal) != refused {
			t.Errorf("compiling with SDK %s succeeded: %t\n%s", sdk, ok, output)
		}
		if output, _ := runWithPrograms(t, "packaging/apple/ios.sh", mac); strings.Contains(output, refusal) != refused {
			t.Errorf("packaging with SDK %s:\n%s", sdk, output)
		}
	}
}

func TestTheAndroidBundleNamesAllThatIsMissing(t *testing.T) {
	output, ok := runWithPrograms(t, "packaging/android/release.sh", nil)
	for _, want := range []string{"ANDROID_NDK_HOME", "ANDROID_HOME", "ANDROID_KEYSTORE", "ANDROID_KEY_NAME"} {
		if ok || !strings.Contains(output, want) {
			t.Errorf("it does not ask for %s:\n%s", want, output)
		}
	}
}
