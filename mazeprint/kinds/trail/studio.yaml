tile:
  place: 6
  title: Message
  about: Letters along the solution spell your words.
  sets: {trail: Well done}
  drops: [groups, connect, loops]
control: {label: Letters along the way, noun: a trail, help: Words or numbers to collect.}
fields:
  text: {label: Letters or numbers, help: "Such as BECAUSE, or 5 10 15. {name} is the pupil's name."}
  words: {label: Or whole words, help: ""}
  from: {label: Or count from, help: ""}
  step: {label: In steps of, help: Such as 2 or 1/2.}
  to: {label: Count to, help: ""}
