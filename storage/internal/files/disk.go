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
	// Drafts have a folder of their own, so that a crash leaves none among real files.
	draftFolder = "drafts"
	// A younger draft may belong to another running copy of the game.
	draftLife = time.Hour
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
	d.sweep.Do(d.sweepDrafts)
	if err := os.MkdirAll(d.Path(draftFolder), 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(d.Path(draftFolder), "")
	if err != nil {
		return err
	}
	_, err = draft.Write(data)
	if err = errors.Join(err, draft.Sync(), draft.Close()); err == nil {
		err = place(draft.Name(), d.Path(name))
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // or else a later sweep will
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

func (d *disk) sweepDrafts() {
	drafts, _ := os.ReadDir(d.Path(draftFolder))
	for _, draft := range drafts {
		if info, err := draft.Info(); err == nil && time.Since(info.ModTime()) > draftLife {
			_ = d.Remove(path.Join(draftFolder, draft.Name())) // a leftover only wastes space
		}
	}
}

func absent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}
