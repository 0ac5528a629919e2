// Preloaded into a program, this makes each buffer swap wait for the refresh of
// an imaginary screen, as a real driver does and Xvfb does not. GLFW looks the
// swap up with dlsym, so that is what has to be replaced.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

// 59.94 Hz, as on most "60 Hz" screens: a little slower than Fyne's own ticker.
static const long long refresh = 16683350, second = 1000000000;

static void (*swap)(void *display, unsigned long drawable);

static void swap_at_refresh(void *display, unsigned long drawable) {
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);
	long long next = ((now.tv_sec * second + now.tv_nsec) / refresh + 1) * refresh;
	struct timespec until = {next / second, next % second};
	while (clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL) != 0) {
	}
	swap(display, drawable);
}

void *dlsym(void *library, const char *name) {
	void *(*lookup)(void *, const char *) = dlvsym(RTLD_NEXT, "dlsym", "GLIBC_2.34");
	void *found = lookup(library, name);
	if (found == NULL || strcmp(name, "glXSwapBuffers") != 0) {
		return found;
	}
	fputs("vsync: the swap blocks\n", stderr);
	swap = found;
	return swap_at_refresh;
}
