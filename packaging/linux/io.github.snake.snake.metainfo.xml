<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>io.github.snake.snake</id>
  <name>Snake</name>
  <summary>Eat, grow and do not crash, alone or with friends</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <url type="homepage">https://github.com/snake/snake</url>
  <description>
    <p>
      Steer a snake to the apples. Each one makes it longer, and leaves less room
      between the walls and its own tail.
    </p>
    <ul>
      <li>Classic, Arcade and Rush modes, and eighteen twists that mix</li>
      <li>A journey of 48 levels, and medals to win each day</li>
      <li>Rivals, friends at one keyboard or on gamepads, and online rooms</li>
      <li>A map editor, replays and high scores</li>
    </ul>
  </description>
  <launchable type="desktop-id">io.github.snake.snake.desktop</launchable>
  <provides>
    <binary>snake</binary>
    <binary>snake-server</binary>
    <binary>snake-tool</binary>
    <mediatype>application/x-snake-replay</mediatype>
    <mediatype>application/x-snake-map</mediatype>
    <mediatype>application/x-snake-data</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.1.0" date="2026-12-31"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
