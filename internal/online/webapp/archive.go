package webapp

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"io"
	"io/fs"
	"sync"
)

// archive is a build that never changes. To stay small it holds each file only
// as NAME.gz, and perhaps as NAME.br.
type archive struct {
	files fs.FS

	mu     sync.Mutex
	assets map[string]asset
}

func (a *archive) has(name string) bool {
	_, err := fs.Stat(a.files, name+gzipEncoding.suffix())
	return err == nil
}

func (a *archive) asset(name string) (asset, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if known, ok := a.assets[name]; ok {
		return known, nil
	}
	gzipped, err := fs.ReadFile(a.files, name+gzipEncoding.suffix())
	if err != nil {
		return asset{}, err
	}
	// Browsers all take gzip, so this is seldom called.
	decode := sync.OnceValues(func() ([]byte, error) {
		var content bytes.Buffer
		err := gzipEncoding.decode(&content, bytes.NewReader(gzipped))
		return content.Bytes(), err
	})
	loaded := asset{
		digest:  sha256.Sum256(gzipped),
		size:    int(binary.LittleEndian.Uint32(gzipped[len(gzipped)-4:])), // with which a gzip file ends
		encoded: map[encoding][]byte{gzipEncoding: gzipped},
		open: func() (io.ReadSeekCloser, error) {
			content, err := decode()
			return memoryFile{bytes.NewReader(content)}, err
		},
	}
	loaded.encoded[brotliEncoding], _ = fs.ReadFile(a.files, name+brotliEncoding.suffix()) // nil if there is none
	a.assets[name] = loaded
	return loaded, nil
}

type memoryFile struct{ *bytes.Reader }

func (memoryFile) Close() error { return nil }
