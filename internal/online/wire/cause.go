package wire

import "github.com/snake/snake/internal/msg"

// Cause is the exact ground of a [Refusal].
type Cause uint8

// The causes keep their numbers in every version, so new ones go at the end.
const (
	NoCause Cause = iota
	Unreadable
	MessageTooLarge
	TooManyMessages
	TooManyConnections
	TooManyRooms
	TooManyRequests
	TooManyGuesses
	UnknownCode
	NoPlace
	NoRoomsLeft
	NobodyPlayed
	JoinedElsewhere
	ServerStopped
	RoomFailed
	UnplayableRules
	GameTooOld
	ServerTooOld
	RoomNeedsUpdate
	NotHost
	MatchUnderWay
	NoSeat
	NotSeated
	NoSpectatorPlace
	NotYourSnake
	TooFewSeats
	TooManyChanges
	RulesNeedUpdate
	OthersNeedUpdate
)

var causes = map[Cause]struct {
	reason  Reason
	message func() msg.Text
}{
	Unreadable:         {Malformed, msg.RefusalUnreadable},
	MessageTooLarge:    {TooLarge, msg.RefusalMessageTooLarge},
	TooManyMessages:    {TooFast, msg.RefusalTooManyMessages},
	TooManyConnections: {TooMany, msg.RefusalTooManyConnections},
	TooManyRooms:       {TooMany, msg.RefusalTooManyRooms},
	TooManyRequests:    {TooMany, msg.RefusalTooManyRequests},
	TooManyGuesses:     {TooMany, msg.RefusalTooManyGuesses},
	UnknownCode:        {NoSuchRoom, msg.RefusalUnknownCode},
	NoPlace:            {RoomFull, msg.RefusalNoPlace},
	NoRoomsLeft:        {ServerFull, msg.RefusalNoRoomsLeft},
	NobodyPlayed:       {Idle, msg.RefusalNobodyPlayed},
	JoinedElsewhere:    {Replaced, msg.RefusalJoinedElsewhere},
	ServerStopped:      {ShuttingDown, msg.RefusalServerStopped},
	RoomFailed:         {ShuttingDown, msg.RefusalRoomFailed},
	UnplayableRules:    {BadRules, msg.RefusalUnplayableRules},
	GameTooOld:         {WrongVersion, msg.RefusalGameTooOld},
	ServerTooOld:       {WrongVersion, msg.RefusalServerTooOld},
	RoomNeedsUpdate:    {WrongVersion, msg.RefusalRoomNeedsUpdate},
	NotHost:            {Denied, msg.RefusalNotHost},
	MatchUnderWay:      {Denied, msg.RefusalMatchUnderWay},
	NoSeat:             {Denied, msg.RefusalNoSeat},
	NotSeated:          {Denied, msg.RefusalNotSeated},
	NoSpectatorPlace:   {Denied, msg.RefusalNoSpectatorPlace},
	NotYourSnake:       {Denied, msg.RefusalNotYourSnake},
	TooFewSeats:        {Denied, msg.RefusalTooFewSeats},
	TooManyChanges:     {Denied, msg.RefusalTooManyChanges},
	RulesNeedUpdate:    {Denied, msg.RefusalRulesNeedUpdate},
	OthersNeedUpdate:   {reason: Denied}, // Its message takes names.
}

// reasonMessages words a refusal without a known cause. Denied says too little,
// so there the server's own sentence is shown.
var reasonMessages = map[Reason]func() msg.Text{
	WrongVersion: msg.RefusalVersionsDiffer,
	TooMany:      msg.RefusalTooMany,
	Malformed:    msg.RefusalUnreadable,
	TooLarge:     msg.RefusalMessageTooLarge,
	TooFast:      msg.RefusalTooManyMessages,
	NoSuchRoom:   msg.RefusalUnknownCode,
	RoomFull:     msg.RefusalNoPlace,
	ServerFull:   msg.RefusalNoRoomsLeft,
	Idle:         msg.RefusalNobodyPlayed,
	Replaced:     msg.RefusalJoinedElsewhere,
	ShuttingDown: msg.RefusalServerStopped,
	BadRules:     msg.RefusalUnplayableRules,
}
