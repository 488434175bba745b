# A week for 28 pupils in three groups, in German. All Mondays print together.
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
      easy: {forks: {times: [2, 5, 10]}}
      hard: {forks: {times: 6-9, divided_by: 6-9}}
  - title: Dienstag
    follow: {multiples_of: 4}
    groups:
      easy: {follow: even}
      hard: {follow: {multiples_of: 7}}
  - title: Mittwoch
    forks: {plus: within 100, minus: within 100}
    groups:
      easy: {forks: {plus: within 20, minus: within 20}}
      hard: {forks: {plus: within 100, minus: within 100, missing: true}}
  - title: Donnerstag
    trail: {words: Der Igel schläft den ganzen Winter.}
    groups:
      easy: {trail: "{NAME}"}
      hard: {trail: {from: 1, to: 100}}
  - title: Freitag
    follow: {word: sind}
    groups:
      easy: {follow: {letter: b}}
      hard: {follow: {word: wieder}}
