package files

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"sync"
	"syscall"
	"time"
)

const (
	// Partial files have a folder of their own, so that a crash leaves none among real files.
	partialFolder = "partial"
	// A younger one may belong to another running copy of the game.
	partialLife = time.Hour
)

type disk struct {
	root  string
	sweep sync.Once
}

// OnDisk returns the files under root, which is made when first written to.
func OnDisk(root string) FS { return &disk{root: root} }

func (d *disk) Path(name string) string { return filepath.Join(d.root, filepath.FromSlash(name)) }

func (d *disk) Read(name string) ([]byte, error) {
	info, err := os.Stat(d.Path(name))
	switch {
	case absent(err):
		return nil, fs.ErrNotExist
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular() || info.Size() > MaxBytes:
		return nil, ErrUnfit
	}
	return os.ReadFile(d.Path(name))
}

func (d *disk) Write(name string, data []byte) error {
	d.sweep.Do(d.sweepPartials)
	if err := os.MkdirAll(d.Path(partialFolder), 0o700); err != nil {
		return err
	}
	partial, err := os.CreateTemp(d.Path(partialFolder), "")
	if err != nil {
		return err
	}
	_, err = partial.Write(data)
	if err = errors.Join(err, partial.Sync(), partial.Close()); err == nil {
		err = place(partial.Name(), d.Path(name))
	}
	if err != nil {
		_ = os.Remove(partial.Name()) // or else a later sweep will
	}
	return err
}

func (d *disk) Move(from, to string) error { return place(d.Path(from), d.Path(to)) }

func place(from, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), 0o700); err != nil {
		return err
	}
	if err := os.Rename(from, to); err != nil {
		return err
	}
	// This makes the rename outlast a power cut. Windows cannot do it.
	if folder, err := os.Open(filepath.Dir(to)); err == nil {
		_, _ = folder.Sync(), folder.Close()
	}
	return nil
}

func (d *disk) Remove(name string) error {
	if err := os.Remove(d.Path(name)); !absent(err) {
		return err
	}
	return nil
}

func (d *disk) List(folder string) ([]Info, error) {
	entries, err := os.ReadDir(d.Path(folder))
	if err != nil && !absent(err) {
		return nil, err
	}
	listed := make([]Info, 0, len(entries))
	for _, entry := range entries {
		// Another copy of the game may have removed the file meanwhile.
		if info, err := entry.Info(); err == nil {
			listed = append(listed, Info{path.Join(folder, entry.Name()), int(info.Size())})
		}
	}
	return listed, nil
}

func (d *disk) HoldsAtLeast(folder string, count int) bool {
	dir, err := os.Open(d.Path(folder))
	if err != nil {
		return false
	}
	names, _ := dir.Readdirnames(count) // a fault shows when the folder is listed
	_ = dir.Close()
	return len(names) == count
}

func (d *disk) sweepPartials() {
	partials, _ := os.ReadDir(d.Path(partialFolder))
	for _, partial := range partials {
		if info, err := partial.Info(); err == nil && time.Since(info.ModTime()) > partialLife {
			_ = d.Remove(path.Join(partialFolder, partial.Name())) // a leftover only wastes space
		}
	}
}

func absent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}
