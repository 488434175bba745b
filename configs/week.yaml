# A week for 28 pupils, in German, with work for each level. All Mondays print together.
template: worksheet
page: a4
language: de
title: "Wochenplan für {name}"
seed: Woche 1
names: klasse.csv
output: {order: section}
solutions: {form: list}
sections:
  - title: Montag
    forks: {times: 2-5}
    groups:
      beginner: {forks: {times: 2}}
      easy: {forks: {times: [2, 5, 10]}}
      hard: {forks: {times: 6-9, divided_by: 6-9}}
      expert: {forks: {times: 6-9, divided_by: 6-9, missing: true}}
  - title: Dienstag
    follow: {multiples_of: 4}
    groups:
      beginner: {follow: even}
      easy: {follow: {multiples_of: 5}}
      hard: {follow: {multiples_of: 7}}
      expert: {follow: {multiples_of: 12}}
  - title: Mittwoch
    forks: {plus: within 100, minus: within 100}
    groups:
      beginner: {forks: {plus: within 10}}
      easy: {forks: {plus: within 20, minus: within 20}}
      hard: {forks: {plus: within 100, minus: within 100, missing: true}}
      expert: {forks: {plus: 3 digits, minus: 3 digits, missing: true}}
  - title: Donnerstag
    trail: {words: Der Igel schläft den ganzen Winter.}
    groups:
      beginner: {trail: IGEL}
      easy: {trail: "{NAME}"}
      hard: {trail: {words: Im Herbst baut der Igel ein Nest aus Laub.}}
      expert: {trail: {words: Im Herbst baut sich der Igel ein Nest aus Laub und Moos.}}
  - title: Freitag
    follow: {word: sind}
    groups:
      beginner: {follow: {letter: o}}
      easy: {follow: {letter: b}}
      hard: {follow: {word: wieder}}
      expert: {follow: {word: vielleicht}}
