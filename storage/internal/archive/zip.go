package archive

import (
	"archive/zip"
	"bytes"
	"compress/bzip2"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/snake/snake/storage/internal/document"
)

const (
	// zipSignature begins a zip file that holds anything.
	zipSignature = "PK\x03\x04"
	// These numbers are from the zip format.
	encryptedFlag = 1
	bzip2Method   = 12
)

// member is a file in a zip file.
type member struct {
	*zip.File
	// path has slashes, and lowerBase is its last element in lower case.
	path, lowerBase string
}

// openZip leaves out folders, and the files that systems add by themselves.
func openZip(data []byte) ([]member, error) {
	zipped, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	switch {
	case err != nil && bytes.HasPrefix(data, []byte(zipSignature)):
		return nil, ErrCutShort
	case err != nil:
		return nil, ErrNotExport
	}
	zipped.RegisterDecompressor(bzip2Method, func(r io.Reader) io.ReadCloser { return io.NopCloser(bzip2.NewReader(r)) })
	var members []member
	for _, file := range zipped.File {
		name := strings.ReplaceAll(file.Name, `\`, "/")
		m := member{file, name, strings.ToLower(path.Base(name))}
		if !strings.HasSuffix(name, "/") && !file.Mode().IsDir() && !m.isSystemFile() {
			members = append(members, m)
		}
	}
	return members, nil
}

func (m member) isSystemFile() bool {
	return strings.HasPrefix(m.lowerBase, "._") ||
		slices.Contains([]string{".ds_store", ".directory", "thumbs.db", "desktop.ini"}, m.lowerBase)
}

func (m member) extension() string { return path.Ext(m.lowerBase) }

// unpack can go by the stated size, since package zip holds files to it.
func (m member) unpack(limit uint64) ([]byte, error) {
	if m.Flags&encryptedFlag != 0 {
		return nil, ErrEncrypted
	}
	if m.UncompressedSize64 > limit {
		return nil, m.fault(fmt.Errorf("%w: it is larger than %d MiB", document.ErrDamaged, limit>>20))
	}
	content, err := m.Open()
	if errors.Is(err, zip.ErrAlgorithm) {
		return nil, m.fault(err)
	}
	var data []byte
	if err == nil {
		data, err = io.ReadAll(content)
		err = errors.Join(err, content.Close())
	}
	if err != nil {
		return nil, m.fault(fmt.Errorf("%w: %w", document.ErrDamaged, err))
	}
	return data, nil
}

// fault names the member in an error, unless that is nil.
func (m member) fault(err error) error {
	if err == nil {
		return nil
	}
	return &FileError{m.path, err}
}

// printable makes a member's name fit for a screen.
func printable(name string) string {
	return fmt.Sprintf("%.80s", strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return '?'
		}
		return r
	}, path.Base(name)))
}
