#include <jni.h>
#include <stdint.h>

jboolean snake_has_window_focus(uintptr_t env, uintptr_t activity);
jboolean snake_has_vibrator(uintptr_t env, uintptr_t activity);
void snake_vibrate(uintptr_t env, uintptr_t activity, const jlong *pattern, jsize length);
void snake_keep_screen_on(uintptr_t env, uintptr_t activity, jboolean on);
void snake_receive_multicast(uintptr_t env, uintptr_t activity, jboolean on);
