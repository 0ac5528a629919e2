package replay

import (
	"encoding/binary"
	"fmt"
	"unicode/utf8"
)

// decoder reads the fields of a file's body. It keeps the first error, and
// from then on gives zero values.
type decoder struct {
	rest []byte
	err  error
}

func (d *decoder) stop(err error) {
	if d.err == nil {
		d.rest, d.err = nil, err
	}
}

func (d *decoder) fail(field string) { d.stop(damaged(fmt.Errorf("its %s is not valid", field))) }

func (d *decoder) unsigned(field string) uint64 { return varint(d, field, binary.Uvarint) }

func (d *decoder) signed(field string) int64 { return varint(d, field, binary.Varint) }

func varint[T int64 | uint64](d *decoder, field string, read func([]byte) (T, int)) T {
	value, size := read(d.rest)
	if size <= 0 {
		d.fail(field)
		return 0
	}
	d.rest = d.rest[size:]
	return value
}

func (d *decoder) number(field string, most int) int {
	value := d.unsigned(field)
	if value > uint64(most) {
		d.fail(field)
		return 0
	}
	return int(value)
}

func (d *decoder) bytes(field string, size int) []byte {
	if size > len(d.rest) {
		d.fail(field)
		return make([]byte, size)
	}
	taken := d.rest[:size]
	d.rest = d.rest[size:]
	return taken
}

func (d *decoder) text(field string) string {
	text := d.bytes(field, d.number(field, maxTextBytes))
	if !utf8.Valid(text) {
		d.fail(field)
	}
	return string(text)
}

// list grows as items are read, so a count alone cannot claim memory.
func list[T any](d *decoder, field string, most int, item func() T) (items []T) {
	for count := d.number(field, most); count > 0 && d.err == nil; count-- {
		items = append(items, item())
	}
	return items
}
