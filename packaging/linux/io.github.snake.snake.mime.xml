<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-snake-replay">
    <comment>Snake replay</comment>
    <icon name="io.github.snake.snake"/>
    <glob pattern="*.snakereplay"/>
    <magic><match type="string" offset="0" value="SNAKERPL"/></magic>
  </mime-type>
  <mime-type type="application/x-snake-map">
    <comment>Snake map</comment>
    <icon name="io.github.snake.snake"/>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.snakemap"/>
  </mime-type>
  <mime-type type="application/x-snake-data">
    <comment>Snake data</comment>
    <icon name="io.github.snake.snake"/>
    <glob pattern="*.snakedata"/>
  </mime-type>
</mime-info>
