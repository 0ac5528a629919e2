<?xml version="1.0" encoding="utf-8"?>
<!-- In place of Fyne's, which asks for external storage. Fyne adds the icon and the SDK
     levels, and its compiler knows only the attributes and values of Android 4. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
	package="io.github.snake.snake"
	android:versionCode="2"
	android:versionName="1.1.0">

	<uses-permission android:name="android.permission.CHANGE_WIFI_MULTICAST_STATE" />
	<uses-permission android:name="android.permission.INTERNET" />
	<uses-permission android:name="android.permission.VIBRATE" />
	<uses-permission android:name="android.permission.WAKE_LOCK" />

	<!-- A backup would carry the player's identity off the device. -->
	<application android:label="Snake" android:allowBackup="false">
		<!-- Android restarts an activity at any change that configChanges leaves out, even in the middle of a game. -->
		<activity android:name="org.golang.app.GoNativeActivity"
			android:label="Snake"
			android:exported="true"
			android:screenOrientation="user"
			android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|keyboard|keyboardHidden|navigation|uiMode"
			android:theme="@android:style/Theme">
			<meta-data android:name="android.app.lib_name" android:value="Snake" />
			<intent-filter>
				<action android:name="android.intent.action.MAIN" />
				<category android:name="android.intent.category.LAUNCHER" />
			</intent-filter>
		</activity>
	</application>
</manifest>
