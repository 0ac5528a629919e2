package wire

import (
	"crypto/rand"
	"strings"
)

// Code names a room on its server.
type Code string

const (
	codeLength = 6
	// codeAlphabet has no characters that look alike, and no vowels to make words.
	codeAlphabet = "23456789BCDFGHJKMNPQRSTVWXYZ"
)

// NewCode draws one of 480 million codes.
func NewCode() Code {
	code := make([]byte, 0, codeLength)
	for len(code) < codeLength {
		var draw [1]byte
		_, _ = rand.Read(draw[:]) // It never fails.
		if n := int(draw[0] % 32); n < len(codeAlphabet) {
			code = append(code, codeAlphabet[n])
		}
	}
	return Code(code)
}

// ParseCode reads a code in either case, ignoring spaces and hyphens. It
// reports whether the code is well formed, not whether there is such a room.
func ParseCode(text string) (Code, bool) {
	code := strings.ToUpper(strings.NewReplacer(" ", "", "-", "").Replace(text))
	if len(code) != codeLength || strings.Trim(code, codeAlphabet) != "" {
		return "", false
	}
	return Code(code), true
}

// Link returns the address of the room on a server with the given base URL.
func (c Code) Link(server string) string {
	return strings.TrimRight(server, "/") + LinkPath + string(c)
}
