package webapp

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"hash/crc32"
	"io"
	"io/fs"
	"sync"
)

// asset is what is worked out once for each version of a file.
type asset struct {
	tag string
	// gzipped is nil if it would be no smaller.
	gzipped []byte
}

type cached struct {
	info fs.FileInfo
	load func() (asset, error)
}

// asset has requests that arrive together share one compression.
func (a *App) asset(name string, file io.ReaderAt, info fs.FileInfo) (asset, error) {
	a.mu.Lock()
	c, known := a.assets[name]
	if !known || c.info.Size() != info.Size() || !c.info.ModTime().Equal(info.ModTime()) {
		c = cached{info, sync.OnceValues(func() (asset, error) { return a.prepare(name, file, info.Size()) })}
		a.assets[name] = c
	}
	// Whoever opened the file waits here too, so it stays open for the load.
	a.mu.Unlock()
	loaded, err := c.load()
	if err != nil {
		a.mu.Lock()
		delete(a.assets, name)
		a.mu.Unlock()
	}
	return loaded, err
}

func (a *App) prepare(name string, file io.ReaderAt, size int64) (asset, error) {
	digest, checksum := sha256.New(), crc32.NewIEEE()
	if _, err := io.Copy(io.MultiWriter(digest, checksum), io.NewSectionReader(file, 0, size)); err != nil {
		return asset{}, err
	}
	result := asset{tag: hex.EncodeToString(digest.Sum(nil)[:12])}
	// A gzip file ends with the checksum and size of its content, which
	// gives away one that is left over from another build.
	trailer := binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(nil, checksum.Sum32()), uint32(size))
	if ready, err := a.readFile(name + ".gz"); err == nil && bytes.HasSuffix(ready, trailer) {
		result.gzipped = ready
		return result, nil
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	if _, err := io.Copy(packer, io.NewSectionReader(file, 0, size)); err != nil {
		return asset{}, err
	}
	err := packer.Close()
	if int64(packed.Len()) < size {
		result.gzipped = packed.Bytes()
	}
	return result, err
}

func (a *App) readFile(name string) ([]byte, error) {
	file, _, err := a.open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(file)
}
