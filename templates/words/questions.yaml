# Headings in a file of questions. One of these words anywhere in a heading is enough.
question: [
  question, questions, clue, prompt, word, words, term, sum, problem, frage, fragen, aufgabe, wort,
  vraag, woord, mot, pregunta, palabra, domanda, parola, pergunta, questão, palavra,
]
answer: [
  answer, answers, right, correct, meaning, definition, translation, solution, antwort, antworten,
  richtig, lösung, bedeutung, übersetzung, antwoord, goed, betekenis, vertaling, réponse, traduction,
  respuesta, correcta, significado, traducción, risposta, giusta, significato, traduzione, resposta,
  certa, tradução,
]
wrong: [
  wrong, incorrect, false, distractor, distractors, falsch, falsche, fout, foute, faux, fausse,
  fausses, mauvaise, mauvaises, incorrecta, incorrectas, falsa, sbagliata, sbagliate, errata, errada,
  erradas,
]
