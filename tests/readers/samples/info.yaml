project:
  clock_hz: 25175000  # VGA
  top_module: "tt_um_game"
  source_files:
    - "game.v"
pinout:
  ui[0]: "Left"
  uo[7]: "hsync"
yaml_version: 6
