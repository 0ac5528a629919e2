// Package userfile reads the files that are named on a command line.
package userfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/snake/snake/internal/terminal"
)

// Read opens a file and parses it. Any error is as [Error] gives it.
func Read[T any](path string, parse func(io.Reader) (T, error)) (content T, err error) {
	file, err := os.Open(path)
	if err == nil {
		content, err = parse(file)
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		return content, Error(path, err)
	}
	return content, nil
}

// Error names the file once, in front of the cause.
func Error(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkErr.Err
	}
	return fmt.Errorf("%s: %w", terminal.Line(path), err)
}
