<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.kickwell.Kickwell</id>
  <name>Kickwell</name>
  <summary>A falling-block game in which every rule is data</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Stack falling pieces and clear lines under modern, arcade or classic rules, or under your
      own: pieces, kicks, timing and scoring are JSON files that you can edit.
    </p>
    <p>
      Replays, the finesse trainer, the bot and the perfect-clear solver all go through one
      deterministic engine, so each works on any ruleset.
    </p>
  </description>
  <launchable type="desktop-id">org.kickwell.Kickwell.desktop</launchable>
  <provides>
    <binary>kickwell</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
