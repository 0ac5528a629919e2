package files

import (
	"context"
	"errors"
	"os"
	"path/filepath"
)

// Dialog shows the system's own file dialog, and returns the path that the
// player chose, or "" if they chose none. An error means that there is no such
// dialog. It blocks until the choice is made or the context ends.
type Dialog func(context.Context, Choice) (path string, err error)

// Choice is what a [Dialog] asks for.
type Choice struct {
	Title string
	// Extensions, with their dots, are those of the files to offer.
	Extensions []string
	// SaveAs, if set, is the suggested name of a file to write. The dialog asks
	// before it gives the path of one that exists.
	SaveAs string
}

// Replace puts data in a file. Any file of that name stays until all the data is on the disk.
func Replace(path string, data []byte) error {
	written, err := Write(filepath.Dir(path), "snake.part", data)
	if err != nil {
		return err
	}
	if err := os.Rename(written, path); err != nil {
		return errors.Join(err, os.Remove(written))
	}
	return nil
}
