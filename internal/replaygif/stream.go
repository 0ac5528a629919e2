package replaygif

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"image"
	"image/color"
	"slices"
	"time"
)

// The parts of a GIF89a file.
const (
	gifMagic = "GIF89a"
	// gifScreenFlags announce a palette of 256 colors for all frames.
	gifScreenFlags = "\xF7\x00\x00"
	gifLoopForever = "\x21\xFF\x0BNETSCAPE2.0\x03\x01\x00\x00\x00"
	// gifFrameControl keeps the last frame, to show through transparent pixels.
	gifFrameControl = "\x21\xF9\x04\x05"
	gifImage        = 0x2C
	gifTrailer      = 0x3B

	gifTick         = 10 * time.Millisecond
	gifBitsPerPixel = 8
	gifMaxBlock     = 255
)

// stream writes a GIF frame by frame. The image/gif package wants every frame
// in memory at once, which for a long game is a gigabyte.
type stream struct {
	data     []byte
	frames   int
	duration time.Duration
	// delayAt is where the latest frame's delay is stored.
	delayAt int

	packer lzw.Writer
	packed bytes.Buffer
}

func newStream(size image.Point, colors []color.NRGBA) *stream {
	s := &stream{data: []byte(gifMagic)}
	s.point(size)
	s.data = append(s.data, gifScreenFlags...)
	for _, c := range colors {
		s.data = append(s.data, c.R, c.G, c.B)
	}
	s.data = append(s.data, gifLoopForever...)
	return s
}

func (s *stream) point(p image.Point) {
	s.data = binary.LittleEndian.AppendUint16(s.data, uint16(p.X))
	s.data = binary.LittleEndian.AppendUint16(s.data, uint16(p.Y))
}

// add lays changes over the picture so far, as a frame that lasts no time yet.
func (s *stream) add(changes *image.Paletted) {
	s.frames++
	s.data = append(s.data, gifFrameControl...)
	s.delayAt = len(s.data)
	s.data = append(s.data, 0, 0, transparent, 0, gifImage)
	s.point(changes.Rect.Min)
	s.point(changes.Rect.Size())
	s.data = append(s.data, 0, gifBitsPerPixel)

	// Neither the buffer nor any 8-bit pixel can make the packer fail.
	s.packed.Reset()
	s.packer.Reset(&s.packed, lzw.LSB, gifBitsPerPixel)
	for y := range changes.Rect.Dy() {
		_, _ = s.packer.Write(changes.Pix[y*changes.Stride:][:changes.Rect.Dx()])
	}
	_ = s.packer.Close()
	for block := range slices.Chunk(s.packed.Bytes(), gifMaxBlock) {
		s.data = append(append(s.data, byte(len(block))), block...)
	}
	s.data = append(s.data, 0)
}

// hold makes the latest frame last longer.
func (s *stream) hold(more time.Duration) {
	s.duration += more
	delay := s.data[s.delayAt:]
	binary.LittleEndian.PutUint16(delay, binary.LittleEndian.Uint16(delay)+uint16(more/gifTick))
}

// length returns the size of the file if it were finished now.
func (s *stream) length() int { return len(s.data) + 1 }

func (s *stream) finish() []byte { return append(s.data, gifTrailer) }
