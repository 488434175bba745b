template: card
title: Stored
sections:
  - {difficulty: beginner}
