# For small hands: wide corridors, thick rounded walls, and pictures at the gates.
front: [title]
page:
  margin: 0.55in
style:
  wall: 5pt
  outline: 1.5
  corners: rounded
  text_size: 15pt
  levels: false
  accent: "#1f9e89"
  solution_color: "#b3241c"
section:
  corridor: 12mm
  difficulty: easy
  pictures:
    start: [mouse, bee, dog, rabbit, rocket, monkey, squirrel, bear]
    finish: [cheese, flower, bone, carrot, planet, banana, nut, honey]
