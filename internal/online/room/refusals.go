package room

import (
	"errors"

	"github.com/snake/snake/internal/online/wire"
)

func refusal(reason wire.Reason, text string) *wire.Refusal {
	return &wire.Refusal{Reason: reason, Text: text}
}

// The refusals that end a connection.
var (
	malformed          = refusal(wire.Malformed, "The server could not understand your game.")
	tooLarge           = refusal(wire.TooLarge, "That is more than this server accepts at once. Try a smaller map.")
	tooFast            = refusal(wire.TooFast, "Your game sent too many messages.")
	tooManyConnections = refusal(wire.TooMany, "Too many players are connected from your address.")
	tooManyRooms       = refusal(wire.TooMany, "Too many rooms are open from your address.")
	tooManyRequests    = refusal(wire.TooMany, "Too many requests came from your address. Try again in a minute.")
	tooManyGuesses     = refusal(wire.TooMany, "Too many wrong codes came from your address. Try again in a minute.")
	noSuchRoom         = refusal(wire.NoSuchRoom, "There is no room with that code. It may have closed.")
	roomFull           = refusal(wire.RoomFull, "That room is full.")
	serverFull         = refusal(wire.ServerFull, "The server is full. Try again later.")
	idle               = refusal(wire.Idle, "The room closed because nobody was playing.")
	replaced           = refusal(wire.Replaced, "You have joined this room from somewhere else.")
	shuttingDown       = refusal(wire.ShuttingDown, "The host has shut the server down.")
	roomFailed         = refusal(wire.ShuttingDown, "The room closed because of a fault in the server.")
)

// The refusals of a single request.
var (
	notHost          = refusal(wire.Denied, "Only the host can change that.")
	inMatch          = refusal(wire.Denied, "Wait for the match to end.")
	noSeat           = refusal(wire.Denied, "Every seat is taken.")
	notSeated        = refusal(wire.Denied, "Take a seat first.")
	noSpectatorPlace = refusal(wire.Denied, "There is no room for another spectator.")
	notYourSnake     = refusal(wire.Denied, "That is not your snake.")
	tooFewSeats      = refusal(wire.Denied, "That map has no room for all the players.")
	tooManyChanges   = refusal(wire.Denied, "You are changing things too quickly. Try again.")
)

func badRules(reason wire.Reason, err error) *wire.Refusal {
	return refusal(reason, wire.CleanText("Those rules cannot be played: "+err.Error()+"."))
}

func undecodable(err error) *wire.Refusal {
	if mismatch, ok := errors.AsType[*wire.VersionError](err); ok {
		return refusal(wire.WrongVersion, mismatch.Error())
	}
	return malformed
}
