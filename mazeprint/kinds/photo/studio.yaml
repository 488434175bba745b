tile:
  place: 4
  title: Photo
  about: Your photograph shows in the walls.
  takes_file: true
  sets: {corridor: 3mm}
  drops: [groups, shape, grid, size, difficulty]
  from_a_picture: A photo maze
control: {label: Photos, noun: a photo, help: "A close-up with a plain background shows best."}
