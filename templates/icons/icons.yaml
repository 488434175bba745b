# The built-in icons. Each is a font in this folder and a code point in it.

# A silhouette is the icon filled in. A third number closes wider slits, in 400ths of its size.
shapes:
  # Animals
  bat: NotoEmoji 1F987
  bird: MaterialDesignIcons F15C6
  bunny: NotoEmoji 1F430
  butterfly: NotoEmoji 1F98B
  camel: NotoEmoji 1F42A
  cat: NotoEmoji 1F431
  chick: NotoEmoji 1F424
  cow: NotoEmoji 1F404
  dinosaur: NotoEmoji 1F995
  dog: MaterialDesignIcons F0A44 24
  dolphin: MaterialDesignIcons F18B4
  duck: MaterialDesignIcons F01E5
  elephant: MaterialDesignIcons F07C6
  fish: NotoEmoji 1F41F
  giraffe: NotoEmoji 1F992
  horse: MaterialDesignIcons F15BF
  kangaroo: NotoEmoji 1F998
  mouse: NotoEmoji 1F401
  owl: NotoEmoji 1F989
  paw: MaterialDesignIcons F03E9
  penguin: MaterialDesignIcons F0EC0
  rabbit: MaterialDesignIcons F0907 12
  rhino: NotoEmoji 1F98F
  rooster: NotoEmoji 1F413
  shark: MaterialDesignIcons F18BA
  snail: MaterialDesignIcons F1677
  swan: NotoEmoji 1F9A2
  t-rex: NotoEmoji 1F996
  turtle: MaterialDesignIcons F0CD7 16
  unicorn: MaterialDesignIcons F15C3
  whale: NotoEmoji 1F40B
  # Vehicles
  airplane: MaterialDesignIcons F001D
  car: NotoEmoji 1F697
  helicopter: NotoEmoji 1F681
  rocket: NotoEmoji 1F680
  sailboat: NotoEmoji 26F5
  ship: NotoEmoji 1F6A2
  tractor: MaterialDesignIcons F0892
  train: NotoEmoji 1F682
  truck: NotoEmoji 1F69A
  ufo: MaterialDesignIcons F10C4
  # Food
  apple: NotoEmoji 1F34E
  candy: NotoEmoji 1F36C
  carrot: NotoEmoji 1F955
  egg: MaterialDesignIcons F0AAF
  ice-cream: MaterialDesignIcons F082A
  mushroom: NotoEmoji 1F344
  pear: NotoEmoji 1F350
  pineapple: NotoEmoji 1F34D
  teapot: NotoEmoji 1FAD6
  # Seasons and nature
  bell: NotoEmoji 1F514
  cactus: MaterialDesignIcons F0DB5
  christmas-tree: NotoEmoji 1F384
  cloud: NotoEmoji 2601
  clover: NotoEmoji 1F340
  flower: NotoEmoji 1F338
  ghost: MaterialDesignIcons F02A0
  maple-leaf: NotoEmoji 1F341
  moon: NotoEmoji 1F319
  palm-tree: NotoEmoji 1F334
  pine-tree: MaterialDesignIcons F0405
  pumpkin: MaterialDesignIcons F0BBF
  raindrop: NotoEmoji 1F4A7
  snowflake: MaterialDesignIcons F0717
  snowman: MaterialDesignIcons F04B7
  sun: NotoEmoji 2600
  tree: MaterialDesignIcons F0531
  tulip: MaterialDesignIcons F09F1
  umbrella: NotoEmoji 2602
  # Things
  anchor: NotoEmoji 2693
  balloon: NotoEmoji 1F388
  bone: NotoEmoji 1F9B4
  boot: NotoEmoji 1F462
  bow: NotoEmoji 1F380
  castle: NotoEmoji 1F3F0
  crown: MaterialDesignIcons F01A5 20
  guitar: NotoEmoji 1F3B8
  hand: MaterialDesignIcons F0E47 2
  house: NotoEmoji 1F3E0
  puzzle: MaterialDesignIcons F0431
  t-shirt: NotoEmoji 1F455
  teddy-bear: MaterialDesignIcons F18FB
  trophy: NotoEmoji 1F3C6

# A picture stands at a gate.
pictures:
  apple: NotoEmoji 1F34E
  ball: NotoEmoji 26BD
  banana: NotoEmoji 1F34C
  bear: NotoEmoji 1F43B
  bee: NotoEmoji 1F41D
  bird: NotoEmoji 1F426
  bone: NotoEmoji 1F9B4
  bus: NotoEmoji 1F68C
  butterfly: NotoEmoji 1F98B
  cake: NotoEmoji 1F382
  car: NotoEmoji 1F697
  carrot: NotoEmoji 1F955
  castle: NotoEmoji 1F3F0
  cat: NotoEmoji 1F408
  cheese: NotoEmoji 1F9C0
  chick: NotoEmoji 1F424
  christmas-tree: NotoEmoji 1F384
  crown: NotoEmoji 1F451
  dinosaur: NotoEmoji 1F995
  dog: NotoEmoji 1F415
  dragon: NotoEmoji 1F409
  egg: NotoEmoji 1F95A
  fish: NotoEmoji 1F41F
  flag: NotoEmoji 1F3C1
  flower: NotoEmoji 1F33C
  frog: NotoEmoji 1F438
  gem: NotoEmoji 1F48E
  ghost: NotoEmoji 1F47B
  gift: NotoEmoji 1F381
  goal: NotoEmoji 1F945
  hen: NotoEmoji 1F414
  honey: NotoEmoji 1F36F
  house: NotoEmoji 1F3E0
  island: NotoEmoji 1F3DD
  key: NotoEmoji 1F511
  leaf: NotoEmoji 1F343
  monkey: NotoEmoji 1F412
  moon: NotoEmoji 1F319
  mouse: NotoEmoji 1F401
  nut: NotoEmoji 1F330
  penguin: NotoEmoji 1F427
  planet: NotoEmoji 1FA90
  pumpkin: NotoEmoji 1F383
  rabbit: NotoEmoji 1F407
  rocket: NotoEmoji 1F680
  sailboat: NotoEmoji 26F5
  school: NotoEmoji 1F3EB
  snail: NotoEmoji 1F40C
  snowman: NotoEmoji 26C4
  squirrel: NotoEmoji 1F43F
  star: NotoEmoji 2B50
  sun: NotoEmoji 1F31E
  t-rex: NotoEmoji 1F996
  trophy: NotoEmoji 1F3C6
  unicorn: NotoEmoji 1F984
