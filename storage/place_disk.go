//go:build !js

package storage

import (
	"os"
	"path/filepath"
	"runtime"

	"github.com/snake/snake/storage/internal/files"
)

func platformFiles(appID string) (home, data files.FS) {
	dir := fyneFolder(appID)
	return files.OnDisk(dir), InFolder(dir).files
}

// fyneFolder has to agree with Fyne, which tells its choice only once the app
// is made. Like Fyne, it goes on with a relative path if there is no home.
func fyneFolder(appID string) string {
	home, _ := os.UserHomeDir()
	switch {
	case runtime.GOOS == "android":
		return filepath.Join(os.Getenv("FILESDIR"), "fyne")
	case runtime.GOOS == "ios":
		return filepath.Join(home, "Documents", "fyne")
	case simulated:
		return filepath.Join(os.TempDir(), "fyne-test", appID)
	case runtime.GOOS == "darwin":
		return filepath.Join(home, "Library", "Preferences", "fyne", appID)
	case runtime.GOOS == "windows":
		return filepath.Join(home, "AppData", "Roaming", "fyne", appID)
	default:
		config, _ := os.UserConfigDir()
		return filepath.Join(config, "fyne", appID)
	}
}
