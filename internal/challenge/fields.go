package challenge

import (
	"encoding/binary"
	"math"
)

func appendNumbers(data []byte, numbers ...int) []byte {
	for _, n := range numbers {
		data = binary.AppendUvarint(data, uint64(n))
	}
	return data
}

func appendBlock(data, block []byte) []byte { return append(appendNumbers(data, len(block)), block...) }

// fieldReader gives zero values once a field has failed.
type fieldReader struct {
	rest   []byte
	failed bool
}

func (r *fieldReader) fail() { r.rest, r.failed = nil, true }

func (r *fieldReader) wide() uint64 {
	value, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.fail()
		return 0
	}
	r.rest = r.rest[size:]
	return value
}

func (r *fieldReader) number() int { return int(min(r.wide(), math.MaxInt32)) }

func (r *fieldReader) block() []byte {
	size := r.number()
	if size > len(r.rest) {
		r.fail()
		return nil
	}
	block := r.rest[:size]
	r.rest = r.rest[size:]
	return block
}
