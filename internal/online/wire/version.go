package wire

import (
	"cmp"
	"fmt"
	"net/url"
	"strconv"

	"github.com/snake/snake/engine"
)

// The versions of the protocol. Each only adds messages to the one before.
const (
	// FirstProtocol is what every client and server speaks.
	FirstProtocol = 1
	// protocol2 adds Agreement, a Refusal's cause, an extended Lobby, rules of
	// later versions, and the messages of protocol2.go.
	protocol2 = 2
	// NewestProtocol is the highest that this build speaks.
	NewestProtocol = protocol2
)

// Versions is the newest protocol that one side speaks, and the newest rules that it plays.
type Versions struct{ Protocol, Rules int }

// FirstVersions are those of a side that announces none.
var FirstVersions = Versions{FirstProtocol, engine.RulesVersion}

// OrNewest returns v, or this build's own if v is zero.
func (v Versions) OrNewest() Versions {
	return cmp.Or(v, Versions{NewestProtocol, engine.NewestRulesVersion})
}

// Extended reports whether the messages of protocol 2 may be sent.
func (v Versions) Extended() bool { return v.Protocol >= protocol2 }

// Common returns what both sides know.
func (v Versions) Common(other Versions) Versions {
	common := Versions{min(v.Protocol, other.Protocol), min(v.Rules, other.Rules)}
	if common.Protocol < protocol2 {
		return FirstVersions
	}
	return common
}

// query announces a client's versions in the socket's URL. They cannot go into
// Hello, since a server of the first protocol refuses any bytes that it does not know.
func (v Versions) query() string {
	if v.Protocol < protocol2 {
		return ""
	}
	return fmt.Sprintf("?protocol=%d&rules=%d", v.Protocol, v.Rules)
}

// Announced reads a client's versions from the query of the socket's URL.
// Whatever is missing or unreadable counts as the first.
func Announced(query url.Values) Versions {
	read := func(name string, first int) int {
		version, err := strconv.Atoi(query.Get(name))
		if err != nil {
			return first
		}
		return max(version, first)
	}
	return Versions{read("protocol", FirstVersions.Protocol), read("rules", FirstVersions.Rules)}
}

// Agreement tells a client what both sides know. It comes before [Welcome],
// unless that is only [FirstVersions].
type Agreement struct{ Versions }

func (*Agreement) kind() kind { return kindAgreement }
func (m *Agreement) fields(c *codec) {
	number(c, &m.Protocol, maxCount)
	number(c, &m.Rules, maxCount)
}

// HelloVersion returns the lowest protocol that holds a Hello.
func HelloVersion(hello Hello) int {
	if hello.Intent == Create && hello.Rules.Needs() > engine.RulesVersion {
		return protocol2
	}
	return FirstProtocol
}

// VersionError is a [Hello] written in a protocol that this build does not speak.
type VersionError struct{ Client int }

func (e *VersionError) Error() string {
	return fmt.Sprintf("a hello of protocol %d, not %d to %d", e.Client, FirstProtocol, NewestProtocol)
}

// Refusal says which side is to be updated.
func (e *VersionError) Refusal() *Refusal {
	if e.Client < FirstProtocol {
		return Refuse(GameTooOld)
	}
	return Refuse(ServerTooOld)
}
