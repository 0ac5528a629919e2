package storage

import (
	"io/fs"
	"path"
	"sync"

	"github.com/snake/snake/storage/internal/files"
)

// memory is a disk for tests that write too often for a real one.
type memory struct{ files *sync.Map }

func newMemory() memory { return memory{new(sync.Map)} }

func (m memory) Path(name string) string { return name }

func (m memory) Read(name string) ([]byte, error) {
	if data, ok := m.files.Load(name); ok {
		return data.([]byte), nil
	}
	return nil, fs.ErrNotExist
}

func (m memory) Write(name string, data []byte) error {
	m.files.Store(name, data)
	return nil
}

func (m memory) Move(from, to string) error {
	if data, ok := m.files.LoadAndDelete(from); ok {
		m.files.Store(to, data)
	}
	return nil
}

func (m memory) Remove(name string) error {
	m.files.Delete(name)
	return nil
}

func (m memory) List(folder string) (listed []files.Info, err error) {
	for name, data := range m.files.Range {
		if path.Dir(name.(string)) == folder {
			listed = append(listed, files.Info{Name: name.(string), Size: len(data.([]byte))})
		}
	}
	return listed, nil
}

func (m memory) HoldsAtLeast(folder string, count int) bool {
	return len(must(m.List(folder))) >= count
}
