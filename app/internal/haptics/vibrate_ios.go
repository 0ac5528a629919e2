package haptics

/*
#cgo CFLAGS: -x objective-c -fobjc-arc
#cgo LDFLAGS: -framework Foundation -framework UIKit

#import <UIKit/UIKit.h>

static int is_iphone(void) {
	return UIDevice.currentDevice.userInterfaceIdiom == UIUserInterfaceIdiomPhone;
}

static void impact(double intensity) {
	dispatch_async(dispatch_get_main_queue(), ^{
		static UIImpactFeedbackGenerator *generator;
		if (!generator) {
			generator = [[UIImpactFeedbackGenerator alloc] initWithStyle:UIImpactFeedbackStyleHeavy];
		}
		[generator impactOccurredWithIntensity:intensity];
	});
}

static void success(void) {
	dispatch_async(dispatch_get_main_queue(), ^{
		static UINotificationFeedbackGenerator *generator;
		if (!generator) {
			generator = [[UINotificationFeedbackGenerator alloc] init];
		}
		[generator notificationOccurred:UINotificationFeedbackTypeSuccess];
	});
}
*/
import "C"

// canVibrate is false on an iPad, which has no motor.
func canVibrate() bool { return C.is_iphone() != 0 }

func vibrate(p pulse) {
	switch p {
	case light:
		C.impact(0.4)
	case medium:
		C.impact(0.7)
	case heavy:
		C.impact(1)
	case celebration:
		C.success()
	}
}
