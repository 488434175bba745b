# Headings in a file of questions. One of these words anywhere in a heading is enough.
question: [question, questions, clue, prompt, sum, problem, frage, fragen, aufgabe, vraag, pregunta,
  domanda, pergunta, questão, sentence, sentences, satz, zin, phrase, frase, oración]
answer: [answer, answers, solution, antwort, antworten, lösung, antwoord, réponse, respuesta,
  risposta, resposta]
right: [right, correct, richtig, richtige, goed, goede, bonne, correcte, correcta, giusta, corretta,
  certa, correta]
wrong: [wrong, incorrect, false, distractor, distractors, falsch, falsche, fout, foute, faux, fausse,
  fausses, mauvaise, mauvaises, incorrecta, incorrectas, falsa, sbagliata, sbagliate, errata, errada,
  erradas, misspelling, misspellings]

# A column of answers to choose from. A letter counts only if it stands alone.
choice: [option, choice, auswahl, optie, keuze, choix, opción, opzione, opção]
choice_letter: [a, b, c, d, e, f]

# With one of these, a heading is only about the others: "Question no.", "Feedback if wrong".
aside: ["no", nr, number, id, nummer, numéro, número, feedback, explanation, hint, points, type,
  erklärung, punkte, uitleg, explication, explicación, spiegazione, explicação]

# The two sides of a list of vocabulary.
word: [word, words, term, spelling, misspelling, misspellings, wort, wörter, woord, mot, mots,
  palabra, parola, palavra]
meaning: [meaning, definition, translation, bedeutung, übersetzung, betekenis, vertaling, sens,
  traduction, significado, traducción, significato, traduzione, tradução]
