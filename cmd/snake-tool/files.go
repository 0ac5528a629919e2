package main

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/snake/snake/internal/userfile"
)

// checkOutput refuses, before any work is done, an output that could not be
// written or would replace the input.
func checkOutput(input, output string) error {
	if _, err := os.Stat(filepath.Dir(output)); err != nil {
		return userfile.Error(output, err)
	}
	from, fromErr := os.Stat(input)
	to, toErr := os.Stat(output)
	switch {
	case toErr == nil && to.IsDir():
		return userfile.Error(output, errors.New("is a directory"))
	case toErr == nil && fromErr == nil && os.SameFile(from, to):
		return usagef("%s is also the input: choose another name for the output", output)
	}
	return nil
}

// writeFile leaves path either whole or as it was.
func writeFile(path string, data []byte) error {
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	write := replaceFile
	// A pipe or a device must be written to, not renamed over.
	if info, err := os.Stat(target); err == nil && !info.Mode().IsRegular() {
		write = os.WriteFile
	}
	if err := write(target, data, 0o666); err != nil {
		return userfile.Error(path, err)
	}
	return nil
}

func replaceFile(path string, data []byte, mode fs.FileMode) error {
	temporary := filepath.Join(filepath.Dir(path), ".snake-tool-"+rand.Text())
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = os.Rename(temporary, path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(temporary))
	}
	return nil
}
