package webapp

import (
	"cmp"
	"compress/gzip"
	"io"
	"mime"
	"strconv"
	"strings"

	"github.com/andybalholm/brotli"
)

// encoding is a compression, by its name in HTTP. The empty one is none.
type encoding string

const (
	gzipEncoding   encoding = "gzip"
	brotliEncoding encoding = "br"
)

// encodings is in order of preference, the smallest first.
var encodings = []encoding{brotliEncoding, gzipEncoding}

// suffix is added to a file's name for its copy in this encoding.
func (e encoding) suffix() string {
	if e == gzipEncoding {
		return ".gz"
	}
	return ".br"
}

func (e encoding) decode(to io.Writer, from io.Reader) (err error) {
	if e == brotliEncoding {
		from = brotli.NewReader(from)
	} else if from, err = gzip.NewReader(from); err != nil {
		return err
	}
	_, err = io.Copy(to, from)
	return err
}

// weightIn returns how much an Accept-Encoding header wants the encoding. Zero is not at all.
func (e encoding) weightIn(header string) float64 {
	for offer := range strings.SplitSeq(header, ",") {
		if name, parameters, err := mime.ParseMediaType(offer); err == nil && name == string(e) {
			weight, _ := strconv.ParseFloat(cmp.Or(parameters["q"], "1"), 64) // zero if it is not a number
			return weight
		}
	}
	return 0
}

// bestEncoding returns the encoding in which to send a file.
func (a asset) bestEncoding(acceptHeader string) (best encoding) {
	var most float64
	for _, e := range encodings {
		if weight := e.weightIn(acceptHeader); weight > most && a.encoded[e] != nil {
			best, most = e, weight
		}
	}
	return best
}
