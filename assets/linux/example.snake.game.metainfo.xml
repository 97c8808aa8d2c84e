<?xml version="1.0" encoding="UTF-8"?>
<!-- The format demands a domain and a home page. The project has neither, so they are reserved names. -->
<component type="desktop-application">
  <id>example.snake.game</id>
  <name>Snake</name>
  <summary>Eat, grow, and keep clear of your own tail</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <developer_name>The Snake authors</developer_name>
  <url type="homepage">https://snake.example/</url>
  <description>
    <p>
      The classic snake game. Steer the snake to its food, and keep it from biting itself as it
      grows.
    </p>
    <p>
      It also has 29 modes that blend, a campaign, puzzles, time trials, a daily challenge, a level
      editor, and matches against friends or the computer.
    </p>
  </description>
  <launchable type="desktop-id">snake-game.desktop</launchable>
  <provides>
    <binary>snake</binary>
  </provides>
  <recommends>
    <control>keyboard</control>
  </recommends>
  <supports>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
