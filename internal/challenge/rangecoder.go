package challenge

import "math"

// odds counts how a yes-or-no question has been answered so far.
type odds struct{ yes, no uint64 }

// interval is the range of numbers that stand for the answers so far. Each
// answer keeps a share of it as large as that answer was likely, so a likely
// one costs a small part of a bit.
type interval struct{ low, high uint32 }

var wholeInterval = interval{0, math.MaxUint32}

// split returns the last number that means yes.
func (i interval) split(o odds) uint32 {
	return i.low + uint32(uint64(i.high-i.low)*(2*o.yes+1)/(2*(o.yes+o.no)+2))
}

func (i *interval) narrow(o *odds, yes bool) {
	if split := i.split(*o); yes {
		i.high = split
		o.yes++
	} else {
		i.low = split + 1
		o.no++
	}
}

// shift removes the leading byte, if it can no longer change.
func (i *interval) shift() (leading byte, settled bool) {
	if i.low>>24 != i.high>>24 {
		return 0, false
	}
	leading = byte(i.low >> 24)
	i.low, i.high = i.low<<8, i.high<<8|0xff
	return leading, true
}

type answerWriter struct {
	interval
	data []byte
}

func (w *answerWriter) write(o *odds, yes bool) {
	w.narrow(o, yes)
	for leading, settled := w.shift(); settled; leading, settled = w.shift() {
		w.data = append(w.data, leading)
	}
}

// finish needs one more byte, since a reader supplies zeros after the end.
func (w *answerWriter) finish() []byte { return append(w.data, byte(w.high>>24)) }

type answerReader struct {
	interval
	number uint32
	rest   []byte
}

func newAnswerReader(data []byte) *answerReader {
	r := &answerReader{interval: wholeInterval, rest: data}
	for range 4 {
		r.takeByte()
	}
	return r
}

func (r *answerReader) takeByte() {
	r.number <<= 8
	if len(r.rest) > 0 {
		r.number, r.rest = r.number|uint32(r.rest[0]), r.rest[1:]
	}
}

func (r *answerReader) read(o *odds) (yes bool) {
	yes = r.number <= r.split(*o)
	r.narrow(o, yes)
	for _, settled := r.shift(); settled; _, settled = r.shift() {
		r.takeByte()
	}
	return yes
}
