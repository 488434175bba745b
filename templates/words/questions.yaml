# Headings in a file of questions. One of these words anywhere in a heading is enough.
question: [question, questions, clue, prompt, sum, problem, frage, fragen, aufgabe, vraag, pregunta,
  domanda, pergunta, questão]
answer: [answer, answers, solution, antwort, antworten, lösung, antwoord, réponse, respuesta,
  risposta, resposta]
right: [right, correct, richtig, richtige, goed, goede, bonne, correcte, correcta, giusta, corretta,
  certa, correta]
wrong: [wrong, incorrect, false, distractor, distractors, falsch, falsche, fout, foute, faux, fausse,
  fausses, mauvaise, mauvaises, incorrecta, incorrectas, falsa, sbagliata, sbagliate, errata, errada,
  erradas, misspelling, misspellings]

# Columns of answers to choose from, as are those headed by one letter or number.
choice: [option, choice, auswahl, optie, keuze, choix, opción, opzione, opção, alternativa]

# With one of these, a column is only about the others: "Feedback if wrong", "Answer explanation".
aside: [feedback, explanation, hint, points, rückmeldung, erklärung, punkte, uitleg, explication,
  explicación, spiegazione, explicação]

# In the heading of wrong answers, these say that they are wrong words, and no wrong meanings.
spelling: [spelling, spellings, misspelling, misspellings, schreibweise, orthographe, ortografía]

# The two sides of a list of vocabulary.
word: [word, words, term, spelling, wort, wörter, woord, mot, mots, palabra, parola, palavra]
meaning: [meaning, definition, translation, bedeutung, übersetzung, betekenis, vertaling, sens,
  traduction, significado, traducción, significato, traduzione, tradução]
