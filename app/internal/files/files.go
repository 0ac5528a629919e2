// Package files moves files between the game and its player, on a desktop.
package files

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"
)

// Folder returns where the player's files are put and first looked for.
func Folder() string {
	home, err := os.UserHomeDir()
	if err != nil {
		return "."
	}
	if info, err := os.Stat(filepath.Join(home, "Downloads")); err == nil && info.IsDir() {
		return filepath.Join(home, "Downloads")
	}
	return home
}

// windowsDevice matches the names that Windows keeps for devices, whatever their extension.
var windowsDevice = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)$`)

// SafeName makes text that a player typed into a file's name, and never a path.
func SafeName(name string) string {
	extension := filepath.Ext(name)
	stem := strings.FieldsFunc(strings.TrimSuffix(name, extension), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
	})
	if len(stem) == 0 || len(stem) == 1 && windowsDevice.MatchString(stem[0]) {
		stem = append(stem, "snake")
	}
	return strings.Join(stem, "-") + extension
}

// Write puts data in a new file of a folder, and returns its path. It numbers
// the name rather than overwrite anything.
func Write(folder, name string, data []byte) (string, error) {
	extension := filepath.Ext(name)
	path := filepath.Join(folder, name)
	for n := 2; ; n++ {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if errors.Is(err, fs.ErrExist) {
			path = filepath.Join(folder, fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, extension), n, extension))
			continue
		}
		if err != nil {
			return "", err
		}
		_, err = file.Write(data)
		if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
			return "", errors.Join(err, os.Remove(path))
		}
		return path, nil
	}
}
