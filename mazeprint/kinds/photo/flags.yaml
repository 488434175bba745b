flags:
  photo: {help: a photograph for the walls to show}
examples:
  - -o gift.pdf --template poster --photo dog.jpg
