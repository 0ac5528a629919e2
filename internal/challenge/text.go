package challenge

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"html"
	"math/big"
	"slices"
	"strings"
)

// A code is the head, a digit for its version, a number in base 62, and the
// tail. Chats give no meaning to letters and digits, so a reader can drop all
// else. Every version keeps this frame and its checksum, which is how a newer
// code is told from a damaged one.
const (
	head, tail = "SNAKE", "TAIL"
	version    = '1'
	base       = 62

	checksumBytes = 4
	// maxText is the longest paste that is searched.
	maxText = 1 << 20
)

// LinkParameter holds the code in the query of a [Link].
const LinkParameter = "challenge"

// maxLinkLength is what every chat, browser and proxy takes.
const maxLinkLength = 2000

// Link returns the address at which a server opens a code. It returns the code
// itself if server is empty, or if the link would be too long to work.
func Link(server, code string) string {
	link := server + "/?" + LinkParameter + "=" + code
	if server == "" || len(link) > maxLinkLength {
		return code
	}
	return link
}

func spell(data []byte) (string, error) { return spellAs(version, data) }

func spellAs(version byte, data []byte) (string, error) {
	data = binary.BigEndian.AppendUint32(slices.Clip(data), checksum(version, data))
	// The first byte keeps leading zeros, and varies until the digits spell no head or tail.
	for first := byte(1); ; first++ {
		code := head + string(version) + new(big.Int).SetBytes(append([]byte{first}, data...)).Text(base) + tail
		switch {
		case len(code) > MaxLength:
			return "", ErrTooLarge
		case strings.Count(code, head) == 1 && strings.Count(code, tail) == 1:
			return code, nil
		}
	}
}

func checksum(version byte, data []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE([]byte{version}), crc32.IEEETable, data)
}

// read returns what the first whole code in a text spells. A chat may show a
// shortened copy before it.
func read(text string) ([]byte, error) {
	if len(text) > maxText {
		if strings.Contains(text, head+string(version)) {
			return nil, ErrTooLarge
		}
		return nil, ErrNoCode
	}
	text = strings.Map(keepAlphanumeric, html.UnescapeString(text))
	refusal := ErrNoCode
	if strings.HasSuffix(text, tail) {
		refusal = ErrCutShort // unless it has a head
	}
	for _, candidate := range strings.Split(text, head)[1:] {
		if candidate == "" || candidate[0] > '9' {
			continue // only the game's name
		}
		data, err := readOne(candidate[0], candidate[1:])
		if err == nil {
			return data, nil
		}
		if errors.Is(refusal, ErrNoCode) || errors.Is(refusal, ErrCutShort) {
			refusal = err
		}
	}
	return nil, refusal
}

func keepAlphanumeric(r rune) rune {
	if '0' <= r && r <= '9' || 'A' <= r && r <= 'Z' || 'a' <= r && r <= 'z' {
		return r
	}
	return -1
}

func readOne(itsVersion byte, rest string) ([]byte, error) {
	digits, _, whole := strings.Cut(rest, tail)
	if !whole {
		return nil, ErrCutShort
	}
	if len(head)+1+len(digits)+len(tail) > MaxLength {
		return nil, ErrTooLarge
	}
	number, ok := new(big.Int).SetString(digits, base)
	if !ok || number.BitLen() <= 8*checksumBytes {
		return nil, ErrDamaged
	}
	all := number.Bytes()
	data, sum := all[1:len(all)-checksumBytes], all[len(all)-checksumBytes:]
	switch {
	case checksum(itsVersion, data) != binary.BigEndian.Uint32(sum), itsVersion < version:
		return nil, ErrDamaged
	case itsVersion > version:
		return nil, ErrNewer
	}
	return data, nil
}
