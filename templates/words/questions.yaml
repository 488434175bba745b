# What the words in a file of questions mean. Letter case, accents, punctuation and digits are ignored.

# Headings. One made wholly of the words in this file is sure, and one that only holds one is likely.
question: [question, questions, q, clue, clues, prompt, stem, sum, sums, problem, problems,
  calculation, equation, expression, riddle, statement, task, exercise, frage, fragen, fragetext,
  aufgabe, aufgaben, rechnung, vraag, vragen, som, opgave, calcul, énoncé, pregunta, preguntas,
  enunciado, operación, domanda, domande, operazione, pergunta, perguntas, questão, conta]
answer: [answer, answers, ans, solution, solutions, result, response, key, antwort, antworten, lösung,
  lösungen, ergebnis, antwoord, antwoorden, uitkomst, oplossing, réponse, réponses, résultat,
  respuesta, respuestas, resultado, solución, risposta, risposte, risultato, soluzione, resposta,
  respostas, gabarito]
right: [right, correct, richtig, richtige, korrekt, korrekte, goed, goede, juist, juiste, bonne,
  juste, correcte, correcta, correcto, giusta, giusto, corretta, corretto, esatta, certa, certo,
  correta, correto]
wrong: [wrong, incorrect, false, distractor, distractors, distracter, decoy, decoys, foil, trap,
  traps, fake, misconception, misconceptions, slip,
  falle, piège, trampa, mistake,
  mistakes, error, errors, errores, erreurs, errori, erros,
  falsch, falsche, fehler, fout, foute, fouten, afleider, faux, fausse,
  fausses, mauvaise, mauvaises, erreur, distracteur, incorrecta, incorrectas, incorrecto, falsa,
  sbagliata, sbagliate, sbagliato, errata, errate, errada, erradas, errado, incorreta, misspelling,
  misspellings, misspelt, misspelled]
# Columns of answers to choose from, as are those headed by one letter or number.
choice: [option, options, opt, choice, choices, alternative, alternatives, auswahl, optionen,
  antwortmöglichkeit, möglichkeit, optie, keuze, choix, proposition, opción, opciones, opzione,
  opzioni, opção, opções, alternativa]
# The two sides of a list of vocabulary.
word: [word, words, term, terms, spelling, spellings, vocabulary, vocab, keyword, front, phrase, wort,
  wörter, lernwort, lernwörter, merkwörter, vokabel, vokabeln, begriff, vorderseite, woord, woorden,
  begrip, voorkant, mot, mots, terme, recto, palabra, palabras, término, anverso, parola, parole,
  termine, fronte, palavra, palavras, termo, frente]
meaning: [meaning, meanings, definition, definitions, translation, back, description, bedeutung,
  übersetzung, rückseite, betekenis, vertaling, definitie, achterkant, sens, traduction, verso,
  significado, traducción, definición, reverso, significato, traduzione, definizione, retro, tradução,
  definição]
# Other things that a side of a card may be.
subject: [english, german, french, spanish, italian, portuguese, dutch, latin, greek, russian, polish,
  chinese, japanese, arabic, welsh, irish, deutsch, englisch, französisch, spanisch, italienisch,
  latein, français, anglais, allemand, espagnol, italien, español, castellano, inglés, francés, alemán,
  italiano, inglese, francese, tedesco, spagnolo, português, espanhol, nederlands, engels, frans,
  duits, spaans, country, countries, state, capital, city, continent, land, bundesland, hauptstadt,
  pays, capitale, país, paese, hoofdstad, singular, plural, einzahl, mehrzahl, singulier, pluriel,
  singolare, plurale, enkelvoud, meervoud, verb, noun, adjective, infinitive, present, past, tense,
  participle, article, artikel, nomen, infinitiv, präteritum, verbe, infinitif, verbo, infinitivo,
  opposite, antonym, synonym, gegenteil, contraire, contrario, element, symbol, formula, name, event,
  animal, baby, young, fraction, decimal, percentage, percent, numeral, digits, roman, abbreviation,
  contraction, shape, sides, uppercase, lowercase, letter, side, region, province, county,
  river, author, book, planet, habitat, sound, colour, color, person, département, préfecture, ville,
  regione, provincia, capoluogo, città, stato, comunidad, ciudad, estado, cidade, provincie, stad, stadt,
  tier, dier, number, zahl, nombre, número, getal, time, uhrzeit, year, date, jahr]
sentence: [sentence, sentences, example, dictation, context, gap, cloze, satz, beispiel, beispielsatz,
  lückensatz, zin, voorbeeld, voorbeeldzin, exemple, frase, oración, ejemplo, esempio, exemplo]

# With one of these, a column is only about the others: "Feedback if wrong", "Word class".
about: [feedback, explanation, hint, points, marks, type, class, id, image, picture, link, url, audio,
  limit, seconds, sec, difficulty, tags, tag, category, speech, pronunciation, rationale,
  rückmeldung, erklärung, hinweis, punkte, typ, wortart, fragetyp, uitleg, woordsoort, explication,
  explicación, tipo, spiegazione, explicação]
# Alone, so is one of these.
aside: [no, nr, n, num, number, nummer, numéro, número, time, timer, duration, topic, unit, chapter,
  lesson, week, day, date, year, level, set, deck, page, part, gender, notes, note, comment, comments,
  source, score, standard, pinyin, thema, kapitel, lektion, woche, seite, zeit, notiz, bemerkung,
  leçon, semaine, thème, temps, tema, semana, tiempo, settimana, tempo, hoofdstuk, tijd]
# These add nothing to a heading.
padding: [the, of, in, my, this, our, s, a, b, c, d, e, f, text, list, new, target, base, simple, full,
  other, possible, common, optional, des, der, de, du, la, le, del, di]

# In the heading of wrong answers, these say that they are wrong words, and no wrong meanings.
misspelt: [spelling, spellings, misspelling, misspellings, misspelt, misspelled, schreibweise,
  schreibung, orthographe, ortografía]
# In a quiz tool's column of types: a question with no one right answer, and one with no choices.
unmarked: [poll, survey, open, draw, essay, cloud, slide, brainstorm]
fill_in: [fill, blank]
# In the name of a sheet that has no questions.
notes_sheet: [instructions, readme, read, help, notes, info, about, settings, results, scores,
  anleitung, hinweise, consignes, instrucciones, istruzioni, instruções, uitleg]
# In a last row that only counts the others.
total: [total, count, gesamt, anzahl, totale, totaal]

# What may stand before a plain sum. After other words, such as "Estimate", it is not worked.
asks_a_sum: [what is, what does, what do, what's, whats, how much is, calculate, work out, solve, find, evaluate, compute,
  simplify, add, subtract, multiply, divide, complete, was ist, was ergibt, wie viel ist, wieviel ist,
  berechne, rechne, combien font, combien fait, calcule, calculer, cuánto es, cuánto son, calcula,
  resuelve, quanto fa, calcola, quanto é, hoeveel is, wat is, bereken, reken uit]
# What may stand after one.
equals: [is, equals, equal, is equal to, makes, make, ist, ergibt, font, égale, es, son, fa, é]
