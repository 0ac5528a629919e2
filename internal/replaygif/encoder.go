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

// encoder writes a GIF frame by frame. The image/gif package wants every frame
// in memory at once, which for a long game is a gigabyte.
type encoder struct {
	data     []byte
	frames   int
	duration time.Duration
	// delayAt is where the latest frame's delay is stored.
	delayAt int

	compressor lzw.Writer
	compressed bytes.Buffer
}

func newEncoder(size image.Point, colors []color.NRGBA) *encoder {
	e := &encoder{data: []byte(gifMagic)}
	e.point(size)
	e.data = append(e.data, gifScreenFlags...)
	for _, c := range colors {
		e.data = append(e.data, c.R, c.G, c.B)
	}
	e.data = append(e.data, gifLoopForever...)
	return e
}

func (e *encoder) point(p image.Point) {
	e.data = binary.LittleEndian.AppendUint16(e.data, uint16(p.X))
	e.data = binary.LittleEndian.AppendUint16(e.data, uint16(p.Y))
}

// add lays changes over the picture so far, as a frame that lasts no time yet.
func (e *encoder) add(changes *image.Paletted) {
	e.frames++
	e.data = append(e.data, gifFrameControl...)
	e.delayAt = len(e.data)
	e.data = append(e.data, 0, 0, transparent, 0, gifImage)
	e.point(changes.Rect.Min)
	e.point(changes.Rect.Size())
	e.data = append(e.data, 0, gifBitsPerPixel)

	// Neither the buffer nor any 8-bit pixel can make the compressor fail.
	e.compressed.Reset()
	e.compressor.Reset(&e.compressed, lzw.LSB, gifBitsPerPixel)
	for y := range changes.Rect.Dy() {
		_, _ = e.compressor.Write(changes.Pix[y*changes.Stride:][:changes.Rect.Dx()])
	}
	_ = e.compressor.Close()
	for block := range slices.Chunk(e.compressed.Bytes(), gifMaxBlock) {
		e.data = append(append(e.data, byte(len(block))), block...)
	}
	e.data = append(e.data, 0)
}

// hold makes the latest frame last longer.
func (e *encoder) hold(more time.Duration) {
	e.duration += more
	delay := e.data[e.delayAt:]
	binary.LittleEndian.PutUint16(delay, binary.LittleEndian.Uint16(delay)+uint16(more/gifTick))
}

// length returns the size of the file if it were finished now.
func (e *encoder) length() int { return len(e.data) + 1 }

func (e *encoder) finish() []byte { return append(e.data, gifTrailer) }
