package storage

import "github.com/snake/snake/storage/internal/files"

// Fyne's item in local storage is "fyne-preferences.json".
const browserPrefix = "fyne-"

func platformFiles(string) (home, data files.FS) {
	return files.InBrowser(browserPrefix), files.InBrowser(browserPrefix + dataFolder + "/")
}
