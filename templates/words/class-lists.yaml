# What the words in a class list mean. Letter case, accents, punctuation and digits are ignored.

# List a word that is also a name under `also_a_name`, or leave it out.

# Headings. One is looked up without its `pupil` and `filler` words, so "Name of pupil" is "name".
name: [
  name, names, naam, namen, nom, noms, nombre, nombres, nome, nomi, nomes, nominativo, namn, navn,
  jmeno, nume, isim, имя, имена, ім'я, име, όνομα, الاسم, اسم, الأسماء, שם, नाम,
  ชื่อ, 姓名, 名字, 名前, 氏名, 이름, 성명,
]
full: [
  full name, full names, fullname, display name, sortable name, first last, first last name,
  first name last name, name surname, forename surname, vorname nachname, vor nachname,
  vollständiger name, anzeigename, volledige naam, nom complet, prénom nom, nombre completo,
  nombre apellidos, nombre apellido, nombres apellidos, nome completo, nome cognome, imię nazwisko,
  ad soyad, adı soyadı, họ tên, имя фамилия, ονοματεπώνυμο, الاسم الكامل, שם מלא, ชื่อ สกุล,
]
surname_first: [
  last first, lastfirst, last first name, last first middle, last name first name, surname forename,
  surname first name, surname name, name vorname, nachname vorname, achternaam voornaam, nom prénom,
  noms prénoms, apellidos nombre, apellidos nombres, apellido nombre, cognome nome, nazwisko imię, фио,
  ф и о, піб, фамилия имя,
]
first: [
  first, first name, first names, firstname, given name, givenname, forename, forenames, vorname,
  fore name, given, given names, christian name, fname, vornamen, voornaam, voornamen, primeiro nome,
  nome próprio, primer nombre, nombre pila, prénom, prénoms, imię, förnamn, fornavn, etunimi, prenume, adı, שם פרטי,
]
last: [
  last, last name, last names, lastname, family name, familyname, surname, surnames, nachname,
  family, lname, long name, longname, zuname, nom naissance, primer apellido, apellido paterno, último nome,
  familienname, achternaam, nom famille, apellido, apellidos, cognome, sobrenome, apelido, nazwisko,
  efternamn, etternavn, efternavn, sukunimi, příjmení, soyad, soyadı, фамилия, прізвище, επώνυμο,
  שם משפחה,
]
second_last: [segundo apellido, apellido materno]
# What a pupil is called, where that differs.
preferred: [
  preferred, preferred name, preferred first, preferred first name, preferred forename,
  preferred given name, pref name, chosen name, chosen first name, chosen forename, nickname,
  nick name, known as, goes by, called, rufname, spitzname, roepnaam, prénom usage, prénom usuel,
  nombre preferido, apodo, nome preferito, nome social,
]
first_in_use: [rufname, roepnaam, prénom, first, forename]  # With no other, it is the first name.
preferred_last: [preferred surname, preferred last name, preferred family name, chosen surname, nom usage]
infix: [tussenvoegsel, tussenvoegsels, voorvoegsel, voorvoegsels]  # Between the two: van der.
level: [
  level, levels, difficulty, maze level, maze difficulty, niveau, stufe, schwierigkeit, nivel,
  livello, difficulté, dificultad, difficoltà, dificuldade, moeilijkheid,
]
# Other words for the levels than those in templates/languages/.
beginner: [beginners, beginning, novice, very easy, anfänger, anfängerin, einsteiger, sehr leicht,
  débutant, débutante, principiante, iniciante]
easy: [leicht, einfach, facile, fácil, makkelijk, gemakkelijk]
medium: [intermediate, mittel, mittelschwer, moyen, intermédiaire, medio, intermedio, intermediário]
hard: [difficult, schwer, schwierig, difficile, difícil, moeilijk]
expert: [experts, very hard, experte, expertin, profi, sehr schwer, experto, experta, esperto, esperta,
  especialista, perito]
# Under "Level", a cell with one of these is a school year, and no level.
year: [year, grade, reception, kindergarten, klasse, ps, ms, gs, cp, ce, cm, curso, primaria, ano, groep]
# Under a heading that puts the surname first: words that are only its start, and headings for two.
in_a_surname: [de, del, della, dell, dei, degli, di, da, dal, dalla, dos, das, du, des, la, las, le, lo,
  los, van, von, der, den, ter, ten, el, al, san, st]
two_surnames: [apellidos]
# Alone, these head a column of names. In a column of roles, they mark the pupils.
pupil: [
  pupil, pupils, student, students, child, childs, children, kid, kids, learner, learners, schüler,
  schülerin, schülerinnen, schülers, kind, kinder, kindes, élève, élèves, enfant, alumno, alumna,
  alumnos, alumnas, estudiante, estudiantes, alunno, alunna, alunni, studente, aluno, aluna, alunos,
  leerling, leerlingen, uczeń, elev, öğrenci, ученик, ученика, ученики, учень, учня, الطالب,
  الطالبة, תלמיד, התלמיד, छात्र, นักเรียน, 学生,
]
filler: [
  of, the, your, our, my, s, and, legal, und, des, der, in, innen, de, du, d, l, la, et, del, y, e, do,
  a, i, en, van, và, का,
]

role: [role, roles, type, user type, usertype, member type, rolle, rol, rôle, ruolo, papel, роль]
status: [status, enrollment status, enrolment status, statut, estado, stato]
# In a column of that, a pupil who has left.
gone: [inactive, withdrawn, left, leaver, dropped, transferred, archived, tobedeleted, ausgetreten, baja]
id: [id, upn, ine, number, leerlingnummer]  # With `pupil`: rows with the same one are one pupil.
# Other people in a column of roles.
adult: [
  teacher, teachers, staff, aide, assistant, ta, instructor, tutor, admin,
  administrator, parent, guardian, relative, observer, proctor, lehrer, lehrerin, lehrkraft, eltern,
  enseignant, enseignante, professeur, profesor, profesora, docente, insegnante, professor,
  professora, leraar, leerkracht, docent, ouder, учитель, klassenlehrer, klassenlehrerin,
  klassenleitung, maître, maîtresse, maestra, maestro, tutora,
]
before_an_adult: [mr, mrs, ms, miss, mx, dr, frau, herr, mme, mlle, madame, monsieur, sra, señora, juf, meester]
after_a_name: [jr, sr, ii, iii, iv]
nothing: [n a, na, none, no, same, null, keine, kein, aucun, ninguno, nessuno, nenhum, geen]  # As a preferred name.
# A row made only of these, of headings and of numbers is no pupil: "Class avg.", "Points Possible".
no_name: [
  date, due, points, possible, max, maximum, min, minimum, score, scores, mark, marks, out, weight,
  total, totals, grand, sum, count, number, average, avg, averages, mean, median, highest, lowest,
  high, low, range, std, dev, standard, deviation, overall, test, absent, present, notes, list, set,
  page, printed, generated, updated, exported, on, end, report, signature, datum, punkte, summe,
  gesamt, anzahl, durchschnitt, schnitt, mittelwert, stand, seite, unterschrift, moyenne, effectif,
  liste, promedio, media, média, lista, totale, totaal, aantal, gemiddelde, итого, всего,
]
# With one of these, a line is a title or the heading of a group: "Blue group", "Year 3".
title: [
  class, classroom, grade, year, roster, register, group, groups, table, team, room, homeroom, period,
  school, primary, elementary, academy, boys, girls, klasse, klassenliste, gruppe, tisch, schule,
  grundschule, schuljahr, jungen, mädchen, classe, groupe, équipe, école, filles, garçons, clase, grupo,
  curso, colegio, equipo, gruppo, scuola, turma, escola, klas, groep, jongens, meisjes,
]
# Alone above some names, so is one of these.
color: [
  red, blue, green, yellow, orange, purple, pink, rot, blau, grün, gelb, rouge, bleu, vert, jaune, rojo,
  azul, verde, amarillo, rosso, blu, giallo, vermelho, amarelo, rood, blauw, groen, geel,
]
mascot: [
  owls, foxes, lions, tigers, bears, badgers, otters, rabbits, hedgehogs, squirrels, dolphins, penguins,
  pandas, robins, eagles, bees, butterflies, ladybirds, frogs, stars, circles, squares, triangles,
  eulen, füchse, igel, bären, löwen,
]
# These are a gradebook's or a title's words only beside another such word, a number or a colon.
also_a_name: [
  max, min, mark, marks, page, high, low, dev, grand, count, sum, list, set, end, on, out, due, range,
  stand, mean, media, klas, klasse, tisch, groep, room, grade, table, equipe,
]
