//go:build !android && !darwin && !js && !windows

package sounds

/*
#cgo pkg-config: alsa

#include <alsa/asoundlib.h>

static void ignore_error(const char *file, int line, const char *function, int code, const char *format, ...) {}

static int can_open(const char *name) {
	snd_pcm_t *pcm;
	if (snd_pcm_open(&pcm, name, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK) < 0) {
		return 0;
	}
	snd_pcm_close(pcm);
	return 1;
}

static int can_open_any_listed(void) {
	void **hints;
	if (snd_device_name_hint(-1, "pcm", &hints) != 0) {
		return 0;
	}
	int found = 0;
	for (void **hint = hints; *hint && !found; hint++) {
		char *name = snd_device_name_get_hint(*hint, "NAME");
		found = name && strcmp(name, "null") != 0 && can_open(name);
		free(name);
	}
	snd_device_name_free_hint(hints);
	return found;
}

static int has_device(void) {
	// ALSA would print a screenful for every look.
	snd_lib_error_set_handler(ignore_error);
	int found = can_open("default") || can_open_any_listed();
	snd_lib_error_set_handler(NULL);
	if (!found) {
		// The cached configuration lists only the cards that were there when it was read.
		snd_config_update_free_global();
	}
	return found;
}
*/
import "C"

// hasDevice tries the devices that oto would try.
func hasDevice() bool { return C.has_device() != 0 }
