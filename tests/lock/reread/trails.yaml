front: none
sections: [{trail: [cat, dog, hen], size: 7, difficulty: {from: easy, to: medium}}]
