package wire

import (
	"math"
	"time"

	"github.com/snake/snake/engine"
)

const (
	// None stands for no snake.
	None = -1
	// MaxMembers bounds a lobby's list, spectators included.
	MaxMembers = 1024
)

// MemberID tells apart all who are ever in one room. 0 is nobody.
type MemberID uint32

// Welcome accepts a [Hello].
type Welcome struct {
	Code Code
	// Link is empty if the server does not know its own address.
	Link   string
	Public bool
	You    MemberID
	Token  Token
	// Clock is the room's, by which all of a server's times are given.
	Clock time.Duration
}

func (*Welcome) kind() kind { return kindWelcome }
func (m *Welcome) fields(c *codec) {
	text(c, &m.Code, codeLength)
	text(c, &m.Link, maxTextBytes)
	flags(c, &m.Public)
	number(c, &m.You, math.MaxUint32)
	text(c, &m.Token, maxTokenBytes)
	millis(c, &m.Clock)
}

// Pong answers a [Ping], with the room's clock as it arrived.
type Pong struct{ Sent, Clock time.Duration }

func (*Pong) kind() kind { return kindPong }
func (m *Pong) fields(c *codec) {
	millis(c, &m.Sent)
	millis(c, &m.Clock)
}

// Board announces a room's rules, with the map drawn out even if it is built in.
type Board struct {
	Rules Rules
	// Seats is how many snakes the map has room for.
	Seats int
}

func (*Board) kind() kind { return kindBoard }
func (m *Board) fields(c *codec) {
	m.Rules.fields(c)
	number(c, &m.Seats, engine.MaxSnakes)
}

// State is what a room is doing.
type State uint8

const (
	// Gathering waits for everyone to be ready.
	Gathering State = iota
	// Playing is a round and its count-in.
	Playing
	// Resting is the pause between rounds.
	Resting
	// Finished is Gathering, with the last match's result still up.
	Finished
)

// InMatch reports whether a match is under way.
func (s State) InMatch() bool { return s == Playing || s == Resting }

// Member is a person or a computer rival in a room.
type Member struct {
	ID                                       MemberID
	Name                                     string
	Ready, Host, Rival, Connected, Spectator bool
	// Snake is the member's in the present or last match, or None.
	Snake int
	Wins  int
	// Look and Matches, the number won in this room, are only in an extended Lobby.
	Look    Look
	Matches int
}

func (m *Member) fields(c *codec) {
	number(c, &m.ID, math.MaxUint32)
	text(c, &m.Name, maxNameBytes)
	flags(c, &m.Ready, &m.Host, &m.Rival, &m.Connected, &m.Spectator)
	snake(c, &m.Snake)
	number(c, &m.Wins, maxCount)
	if c.kind == kindExtendedLobby {
		m.Look.fields(c)
		number(c, &m.Matches, maxCount)
	}
}

// Lobby is who is in a room and how the match stands. It follows every change.
type Lobby struct {
	State State
	// Round counts from 1 in each match.
	Round int
	// RoundWinner and MatchWinner are snakes, or None.
	RoundWinner, MatchWinner int
	Rivals                   Rivals
	Members                  []Member
	// ToWin is how many rounds win a match. It makes the Lobby an extended one,
	// which needs protocol 2, and is otherwise 0.
	ToWin int
}

// For returns as much of the lobby as a client can read.
func (m Lobby) For(client Versions) *Lobby {
	if !client.Extended() {
		m.ToWin = 0
	}
	m.Rivals = m.Rivals.For(client)
	return &m
}

func (m *Lobby) kind() kind {
	if m.ToWin == 0 {
		return kindLobby
	}
	return kindExtendedLobby
}

func (m *Lobby) fields(c *codec) {
	number(c, &m.State, Finished)
	number(c, &m.Round, maxCount)
	snake(c, &m.RoundWinner)
	snake(c, &m.MatchWinner)
	m.Rivals.fields(c)
	list(c, &m.Members, MaxMembers, (*Member).fields)
	if c.kind == kindExtendedLobby {
		toWin(c, &m.ToWin)
	}
}
