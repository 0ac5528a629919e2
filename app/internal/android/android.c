//go:build android

// Fyne attaches a thread for each call and detaches it after, which frees the
// local references. Every method here is in all versions of Android since 5.
#include "android.h"

#include <stddef.h>

// PowerManager's SCREEN_BRIGHT_WAKE_LOCK, and ON_AFTER_RELEASE, with which the
// screen does not go dark the moment that a long replay ends.
#define SCREEN_LOCK_FLAGS (0x0000000a | 0x20000000)

static jmethodID method(JNIEnv *env, jobject object, const char *name, const char *signature) {
	return (*env)->GetMethodID(env, (*env)->GetObjectClass(env, object), name, signature);
}

// service returns NULL if the device has no such service.
static jobject service(JNIEnv *env, jobject activity, const char *name) {
	jmethodID get = method(env, activity, "getSystemService", "(Ljava/lang/String;)Ljava/lang/Object;");
	jobject found = (*env)->CallObjectMethod(env, activity, get, (*env)->NewStringUTF(env, name));
	return (*env)->ExceptionCheck(env) ? NULL : found;
}

jboolean snake_has_window_focus(uintptr_t jni, uintptr_t activity) {
	JNIEnv *env = (JNIEnv *)jni;
	return (*env)->CallBooleanMethod(env, (jobject)activity, method(env, (jobject)activity, "hasWindowFocus", "()Z"));
}

jboolean snake_has_vibrator(uintptr_t jni, uintptr_t activity) {
	JNIEnv *env = (JNIEnv *)jni;
	jobject vibrator = service(env, (jobject)activity, "vibrator");
	return vibrator && (*env)->CallBooleanMethod(env, vibrator, method(env, vibrator, "hasVibrator", "()Z"));
}

void snake_vibrate(uintptr_t jni, uintptr_t activity, const jlong *pattern, jsize length) {
	JNIEnv *env = (JNIEnv *)jni;
	jobject vibrator = service(env, (jobject)activity, "vibrator");
	jlongArray times = vibrator ? (*env)->NewLongArray(env, length) : NULL;
	if (!times) {
		return;
	}
	const jint no_repeat = -1;
	(*env)->SetLongArrayRegion(env, times, 0, length, pattern);
	(*env)->CallVoidMethod(env, vibrator, method(env, vibrator, "vibrate", "([JI)V"), times, no_repeat);
}

// keep_lock makes a new lock outlive the call, and safe to release when it is not held.
static jobject keep_lock(JNIEnv *env, jobject lock) {
	if ((*env)->ExceptionCheck(env)) {
		return NULL;
	}
	(*env)->CallVoidMethod(env, lock, method(env, lock, "setReferenceCounted", "(Z)V"), JNI_FALSE);
	return (*env)->ExceptionCheck(env) ? NULL : (*env)->NewGlobalRef(env, lock);
}

static void hold_lock(JNIEnv *env, jobject lock, jboolean on) {
	if (lock) {
		(*env)->CallVoidMethod(env, lock, method(env, lock, on ? "acquire" : "release", "()V"));
	}
}

static jobject new_screen_lock(JNIEnv *env, jobject activity) {
	jobject power = service(env, activity, "power");
	if (!power) {
		return NULL;
	}
	jmethodID create = method(env, power, "newWakeLock", "(ILjava/lang/String;)Landroid/os/PowerManager$WakeLock;");
	return keep_lock(env, (*env)->CallObjectMethod(env, power, create, (jint)SCREEN_LOCK_FLAGS, (*env)->NewStringUTF(env, "snake:screen")));
}

void snake_keep_screen_on(uintptr_t jni, uintptr_t activity, jboolean on) {
	static jobject lock;
	JNIEnv *env = (JNIEnv *)jni;
	if (!lock) {
		lock = new_screen_lock(env, (jobject)activity);
	}
	hold_lock(env, lock, on);
}

static jobject new_multicast_lock(JNIEnv *env, jobject activity) {
	jobject wifi = service(env, activity, "wifi");
	if (!wifi) {
		return NULL;
	}
	jmethodID create = method(env, wifi, "createMulticastLock", "(Ljava/lang/String;)Landroid/net/wifi/WifiManager$MulticastLock;");
	return keep_lock(env, (*env)->CallObjectMethod(env, wifi, create, (*env)->NewStringUTF(env, "snake:nearby")));
}

void snake_receive_multicast(uintptr_t jni, uintptr_t activity, jboolean on) {
	static jobject lock;
	JNIEnv *env = (JNIEnv *)jni;
	if (!lock) {
		lock = new_multicast_lock(env, (jobject)activity);
	}
	hold_lock(env, lock, on);
}
