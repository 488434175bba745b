# What the words in a class list mean. Letter case, accents, punctuation and digits are ignored.

# Leave out a word that is also a first name.

# Headings. One is looked up without its `pupil` and `filler` words, so "Name of pupil" is "name".
name: [
  name, names, naam, namen, nom, noms, nombre, nombres, nome, nomi, nomes, nominativo, namn, navn,
  jmeno, nume, isim, имя, имена, ім'я, име, όνομα, الاسم, اسم, الأسماء, שם, नाम,
  ชื่อ, 姓名, 名字, 名前, 氏名, 이름, 성명,
]
full: [
  full name, full names, display name, first last name, last first name, name surname,
  vorname nachname, vor nachname, name vorname, vollständiger name, volledige naam, nom complet,
  nom prénom, prénom nom, nombre completo, nombre apellidos, apellidos nombre, nome completo,
  nome cognome, cognome nome, imię nazwisko, nazwisko imię, ad soyad, adı soyadı, họ tên, фио,
  ф и о, піб, фамилия имя, имя фамилия, ονοματεπώνυμο, الاسم الكامل, שם מלא, ชื่อ สกุล,
]
first: [
  first, first name, first names, firstname, given name, givenname, forename, forenames, vorname,
  voornaam, roepnaam, prénom, prénoms, imię, förnamn, fornavn, etunimi, prenume, adı, שם פרטי,
]
last: [
  last, last name, last names, lastname, family name, familyname, surname, surnames, nachname,
  familienname, achternaam, nom famille, apellido, apellidos, cognome, sobrenome, apelido, nazwisko,
  efternamn, etternavn, efternavn, sukunimi, příjmení, soyad, soyadı, фамилия, прізвище, επώνυμο,
  שם משפחה,
]
infix: [tussenvoegsel, tussenvoegsels, voorvoegsel, voorvoegsels]  # Between the two: van der.
level: [
  level, levels, difficulty, maze level, maze difficulty, niveau, stufe, schwierigkeit, nivel,
  livello, difficulté, dificultad, difficoltà, dificuldade, moeilijkheid,
]
# Alone, these head a column of names. In a column of roles, they mark the pupils.
pupil: [
  pupil, pupils, student, students, child, childs, children, kid, kids, learner, learners, schüler,
  schülerin, schülerinnen, schülers, kind, kinder, kindes, élève, élèves, enfant, alumno, alumna,
  alumnos, alumnas, estudiante, estudiantes, alunno, alunna, alunni, studente, aluno, aluna, alunos,
  leerling, leerlingen, uczeń, elev, öğrenci, ученик, ученика, ученики, учень, учня, الطالب,
  الطالبة, תלמיד, התלמיד, छात्र, นักเรียน, 学生,
]
filler: [of, the, your, s, and, legal, und, des, der, in, innen, de, du, l, et, del, y, e, do, i, en, van, và, का]

role: [role, roles, type, user type, usertype, member type, rolle, rol, rôle, ruolo, papel, роль]
# Other people in a column of roles.
adult: [
  teacher, teachers, staff, aide, assistant, ta, instructor, tutor, admin,
  administrator, parent, guardian, relative, observer, proctor, lehrer, lehrerin, lehrkraft, eltern,
  enseignant, enseignante, professeur, profesor, profesora, docente, insegnante, professor,
  professora, leraar, leerkracht, docent, ouder, учитель,
]
# Rows that a gradebook or a sum puts among the names.
no_name: [
  date, due date, points, points possible, max points, maximum points, max score, out of, weight,
  total, totals, grand total, total pupils, total students, sum, count, average, class average, mean,
  median, test student, student test, pupils, students, children, datum, punkte, summe, gesamt,
  anzahl, durchschnitt, moyenne, promedio, totale, totaal, gemiddelde, итого, всего,
]
# In the first line of a list with no heading, these suggest a title.
title: [class, list, grade, roster, klasse, klassenliste, classe, liste, clase, lista, klas, turma]
