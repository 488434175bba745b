tile:
  place: 13
  title: Keys and padlocks
  about: Fetch each key before its padlock. It mixes with “Portals”.
  sets: {padlocks: "true"}
  drops: [entrances, exits, connect, loops]
control:
  label: Padlocks
  help: Each has a key to fetch first.
  unset: None
  options: [["true", As many as suit the level], ["1", "1"], ["2", "2"], ["3", "3"], ["4", "4"],
    ["5", "5"], ["6", "6"], ["7", "7"], ["8", "8"], ["9", "9"]]
