package webapp

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"sync"
)

// folder is a build on disk, whose files may be replaced at any time.
type folder struct {
	dir string

	mu     sync.Mutex
	assets map[string]cached
}

type cached struct {
	info fs.FileInfo
	load func() (asset, error)
}

func (f *folder) has(name string) bool {
	_, err := f.stat(name)
	return err == nil
}

// asset has requests that arrive together share one compression.
func (f *folder) asset(name string) (asset, error) {
	info, err := f.stat(name)
	if err != nil {
		return asset{}, err
	}
	f.mu.Lock()
	c, known := f.assets[name]
	if !known || c.info.Size() != info.Size() || !c.info.ModTime().Equal(info.ModTime()) {
		c = cached{info, sync.OnceValues(func() (asset, error) { return f.load(name) })}
		f.assets[name] = c
	}
	f.mu.Unlock()
	loaded, err := c.load()
	if err != nil {
		f.mu.Lock()
		delete(f.assets, name)
		f.mu.Unlock()
	}
	return loaded, err
}

func (f *folder) load(name string) (asset, error) {
	content, err := f.read(name)
	if err != nil {
		return asset{}, err
	}
	digest := sha256.Sum256(content)
	a := asset{
		digest: digest, size: len(content), encoded: map[encoding][]byte{},
		open: func() (io.ReadSeekCloser, error) { return os.OpenInRoot(f.dir, name) },
	}
	for _, e := range encodings {
		// A copy that decodes to anything else is left over from another build.
		decoded := sha256.New()
		if ready, err := f.read(name + e.suffix()); err == nil && e.decode(decoded, bytes.NewReader(ready)) == nil && bytes.Equal(decoded.Sum(nil), digest[:]) {
			a.encoded[e] = ready
		}
	}
	if a.encoded[gzipEncoding] == nil {
		var packed bytes.Buffer
		packer := gzip.NewWriter(&packed)
		_, err = packer.Write(content)
		if err = errors.Join(err, packer.Close()); packed.Len() < len(content) {
			a.encoded[gzipEncoding] = packed.Bytes()
		}
	}
	return a, err
}

func (f *folder) read(name string) ([]byte, error) {
	if _, err := f.stat(name); err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(f.dir)
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }()
	return root.ReadFile(name)
}

// stat accepts only regular files that lie inside the folder and are not hidden.
func (f *folder) stat(name string) (fs.FileInfo, error) {
	if strings.Contains("/"+name, "/.") {
		return nil, fs.ErrNotExist
	}
	root, err := os.OpenRoot(f.dir)
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }()
	info, err := root.Stat(name)
	if err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a file", name)
	}
	return info, err
}
