tile:
  place: 15
  title: Portals
  about: Hop from a letter to its twin. It mixes with “Keys and padlocks”.
  sets: {portals: "true"}
  drops: [entrances, exits, connect, loops]
control:
  label: Pairs of portals
  help: The way hops from a letter to its twin.
  unset: None
  options: [["true", As many as suit the level], ["1", "1"], ["2", "2"], ["3", "3"], ["4", "4"],
    ["5", "5"], ["6", "6"], ["7", "7"], ["8", "8"], ["9", "9"]]
