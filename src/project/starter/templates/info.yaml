yaml_version: 6
project:
  title: "Catch the light"
  author: ""
  description: "Press the button while the light is in the last place"
  language: "Verilog"
  clock_hz: 25175000
  tiles: "1x1"
  top_module: "tt_um_game"
  source_files:
    - "tt_um_game.v"
    - "game.v"
    - "screen.v"
pinout:
  ui[0]: "catch"
