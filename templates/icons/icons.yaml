# The built-in silhouettes. Each is a font in this folder and a code point in it.
# A silhouette is the icon filled in. A third number closes wider slits, in 400ths of its size.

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
