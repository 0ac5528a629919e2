package wire

// HostedPath is where a game that is hosted in the app tells its room, as a
// [HostedRoom] in JSON, so that its address is enough to join it.
const HostedPath = "/api/hosted"

// HostedRoom is the room of the player who hosts.
type HostedRoom struct {
	Code Code `json:"code"`
	// Name is the host's.
	Name string `json:"name"`
}
