package main

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// fileError names the file once, in front of the cause.
func fileError(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkErr.Err
	}
	return fmt.Errorf("%s: %w", path, err)
}

func readFile[T any](path string, read func(io.Reader) (T, error)) (content T, err error) {
	file, err := os.Open(path)
	if err == nil {
		content, err = read(file)
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		return content, fileError(path, err)
	}
	return content, nil
}

// checkOutput refuses, before any work is done, an output that could not be
// written or would replace the input.
func checkOutput(input, output string) error {
	if _, err := os.Stat(filepath.Dir(output)); err != nil {
		return fileError(output, err)
	}
	from, fromErr := os.Stat(input)
	to, toErr := os.Stat(output)
	switch {
	case toErr == nil && to.IsDir():
		return fileError(output, errors.New("is a directory"))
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
		return fileError(path, err)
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
