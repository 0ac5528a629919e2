//go:build !ios

#import <Foundation/Foundation.h>
#import <objc/runtime.h>

#include "_cgo_export.h"

static void openURLs(id delegate, SEL selector, id application, NSArray *urls) {
	for (NSURL *url in urls) {
		if ([url isFileURL]) {
			fileOpened((char *)[url fileSystemRepresentation]);
		}
	}
}

// GLFW owns the application's delegate, and gives it no method for files.
void listenForOpenedFiles(void) {
	class_addMethod(objc_getClass("GLFWApplicationDelegate"), sel_registerName("application:openURLs:"), (IMP)openURLs, "v@:@@");
}
