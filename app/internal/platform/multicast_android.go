package platform

import "github.com/snake/snake/app/internal/android"

// ReceiveMulticast has Wi-Fi deliver multicast packets, which Android drops to save power.
func ReceiveMulticast(on bool) { android.ReceiveMulticast(on) }
