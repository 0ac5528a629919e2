package main

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"strings"
	"sync"

	"github.com/andybalholm/brotli"
)

const (
	gzipSuffix, brotliSuffix = ".gz", ".br"
	// stampsName records what was last compressed, and how, so as not to do it again.
	stampsName = ".compressed"
	// slowQuality is the lowest at which Brotli takes minutes over the game.
	slowQuality = 10
	// brotliWindow is the largest that browsers take, as a power of two.
	brotliWindow = 24
)

// compress puts NAME.gz beside each file, and NAME.br unless the quality is 0.
func (s site) compress(quality int) error {
	files, err := s.files()
	if err != nil {
		return err
	}
	last, now := s.readStamps(), map[string]string{}
	// The record is void until this run has ended.
	if err := s.write(stampsName, nil); err != nil {
		return err
	}
	failures := make([]error, len(files))
	var jobs sync.WaitGroup
	for i, f := range files {
		now[f.name] = fmt.Sprint(f.integrity(), " ", quality)
		if _, err := os.Stat(s.path(f.name + gzipSuffix)); err == nil && now[f.name] == last[f.name] {
			continue
		}
		if f.name == wasmName && quality >= slowQuality {
			log.Print("Compressing the browser game, which takes a few minutes. BROTLI=5 takes seconds.")
		}
		jobs.Go(func() { failures[i] = errors.Join(s.writeGzip(f, quality), s.writeBrotli(f, quality)) })
	}
	jobs.Wait()
	for name := range last {
		if now[name] == "" {
			failures = append(failures, os.RemoveAll(s.path(name+gzipSuffix)), os.RemoveAll(s.path(name+brotliSuffix)))
		}
	}
	stamps, err := json.Marshal(now)
	if err := errors.Join(append(failures, err)...); err != nil {
		return err
	}
	return s.write(stampsName, stamps)
}

// readStamps returns none if there is no record, so that all is compressed.
func (s site) readStamps() (stamps map[string]string) {
	data, _ := os.ReadFile(s.path(stampsName))
	_ = json.Unmarshal(data, &stamps)
	return stamps
}

func (s site) writeGzip(f file, quality int) error {
	level := gzip.DefaultCompression
	if quality >= slowQuality {
		level = gzip.BestCompression
	}
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, level) // which is a valid one
	return errors.Join(writeAndClose(packer, f.content), s.write(f.name+gzipSuffix, packed.Bytes()))
}

// writeBrotli skips the fonts, which are so large that a second copy would weigh on every program.
func (s site) writeBrotli(f file, quality int) error {
	if quality == 0 || strings.HasPrefix(f.name, "fonts/") {
		return os.RemoveAll(s.path(f.name + brotliSuffix))
	}
	var packed bytes.Buffer
	packer := brotli.NewWriterOptions(&packed, brotli.WriterOptions{Quality: quality, LGWin: brotliWindow})
	return errors.Join(writeAndClose(packer, f.content), s.write(f.name+brotliSuffix, packed.Bytes()))
}

func writeAndClose(w io.WriteCloser, content []byte) error {
	_, err := w.Write(content)
	return errors.Join(err, w.Close())
}

// pack writes the compressed copies as the archive of package builtin. The same
// files give the same bytes, so that go build has nothing to do.
func (s site) pack(path string) error {
	files, err := s.files()
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, f := range files {
		for _, name := range []string{f.name + gzipSuffix, f.name + brotliSuffix} {
			if err := s.store(archive, name); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return err
			}
		}
	}
	return errors.Join(archive.Close(), os.WriteFile(path, packed.Bytes(), fileMode))
}

func (s site) store(archive *zip.Writer, name string) error {
	content, err := os.ReadFile(s.path(name))
	if err != nil {
		return err
	}
	w, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
	if err == nil {
		_, err = w.Write(content)
	}
	return err
}
