# What `follow` mixes in when it is given no wrong signs. Model-written.

# The letters that children take for each other. None looks just like the one that is sought.
letters: [
  abdgo, bdpq, ceosa, dbpq, ecaos, ftlrj, gqpyj, hnbkr, ijltr, jigyf, khxbt, ltifj, mnwhu, numhr,
  oacep, pqbdg, qpgdb, rnhvt, szcea, tflij, unvyh, vwuyx, wmvun, xkyzv, yvgju, zsxnv,
  AHVRN, BDPRE, CGOQD, DOBPC, EFBLH, FEPTL, GCOQD, HNAKM, ITLJH, JLUTI, KXRHY, LJTEF, MNWHV, NMZHW,
  OQCDG, PRBFD, QOGCD, RPBKA, SZGCB, TFLYI, UVJCO, VUWYA, WMVNU, XKYZV, YVXTK, ZSNXE,
]

# Common words, by language. Those nearest the one that is sought are used: a made-up near miss
# would teach a wrong spelling, and might be rude.
words:
  en: >
    a about after again all also always am an and any are around as ask at ate away back bad be
    became because become bed been before began best better big black blue book both box boy bring
    brown but buy by call came can cat cloud cold come could cut dad day did do does dog done door
    down draw drink each eat eight even ever every eye fall far fast fell felt few field find first
    five fly for form found four fried friend from front full fun funny gave get give go goes going
    gone good got great green grow had has hat have he head hear help her here him his hold home
    horse hot house how hurt if in into is it its jump just keep kind knew know land last laugh left
    let light like line little live long look lost love made make man many may me men might more
    most mother much must my name near never new next night no none not now of off old on once one
    only open or other our out over own paid pay pencil people pick place play please pretty pull
    purple put quick quiet quite ran read red ride right round run sad said sail same sand sat saw
    say says school see seen seven shall she should show side sing sit six sleep slid small so some
    soon sound start stop such take talk tell ten than thank that the their them then there these
    they thing think this those though thought three through time to today together too took tree
    try two under up upon us use very walk want warm was wash water way we wear well went were what
    when where which while white who whose why will wish with word work world would write year
    yellow yes yet you young your
  de: >
    aber acht alle alles als also alt am an auch auf aus bald bei beide bin bis bist blau da dann
    das dass dein dem den denn der des dich die dir doch dort drei du durch ein eine einer eins er
    es fast für ganz geht gern gut haben halt hast hat heute hier ich ihm ihn ihr im immer in ins
    ist ja jetzt kam kann kein klein kommt lang laut mal malt man mehr mein mich mir mit muss nach
    nein neu nicht nichts nie noch nun nur ob oben oder oft ohne rot ruft sagt sehr sei seid sein
    seit sich sie sieht sind so soll schon schön spielt tut über um und uns unten viel vier vom von
    vor wann war warum was weg weil weit wem wen wenn wer wie wieder will wir wird wo zehn zu zum
    zur zwei Affe Ampel Apfel Arm Ast Auge Auto Bach Ball Band Bank Bauch Baum Bein Berg Bett Bild
    Blatt Blume Boot Brot Bruder Buch Dach Dose Ei Eis Ente Esel Feder Feld Fenster Fisch Frau
    Freund Fuß Gans Garten Geld Glas Gras Hahn Hals Hand Hase Haus Heft Herz Himmel Hose Huhn Hund
    Hut Igel Insel Jahr Junge Katze Kerze Kind Kopf Kuh Lampe Land Licht Löwe Mama Mann Maus Milch
    Mond Mund Mutter Nacht Name Nase Nest Ofen Oma Opa Papa Pferd Puppe Rad Regen Rose Saft Sand
    Schaf Schuh Schule See Sofa Sommer Sonne Stein Stern Tafel Tag Tasche Tasse Tier Tisch Tür Uhr
    Vater Vogel Wal Wald Wand Wasser Wiese Wind Winter Wolke Wort Zahn Zeit Zug
  es: >
    a agua ahora al algo allí ante antes año aquí así bien bueno cada cama cara casa casi come como
    con cosa cual cuando cuanto da dar de del desde día dice dijo donde dos el ella ellos en entre
    era es esa ese eso esta este esto fue gato gran ha hace hacia hasta hay hoy ir la las le leer
    les lo los luna madre mal mano mar más me mesa mi mío mucho muy nada ni niña niño no nos nuevo o
    otra otro padre pan para pato pelo pero perro poco por porque pues que quien sal se ser si sin
    sobre sol solo son soy su sus tan tanto te tiene toda todo tres tu un una uno va vamos van ve ver
    vez vida voy y ya yo
  fr: >
    à aller alors ami après au aussi autre aux avant avec avoir beau bien bon car ce cela ces cet
    cette chat chaque chez chien comme dans de demain des deux dire dit dix donc dont du elle elles
    en encore entre est et être faire fait faut fille fois grand gros ici il ils jamais je jeu joue
    jour la le les leur lire lit loin lui ma main mais maison mal me même mer mère mes moi moins mon
    ne noir non nos notre nous nuit on ont ou oui pain par pas père petit peu peut plus pour près
    puis quand que quel qui quoi rien sa sans se ses si soir son sont sous suis sur ta te tes toi ton
    tous tout très trois trop tu un une va vers voir vos votre vous
  it: >
    a acqua ad al alla allora altro anche ancora bella bello bene cane casa che chi ci come con cosa
    così cui da dal dalla dei del della detto di dice dire dopo dove due ecco ed era essere fa fare
    fatto fino fra gatto già giorno gli grande ha hai hanno ho il in io la le lei lo loro lui luna ma
    mai male mamma mano mare me meno mi mia mio molto ne nel nella no noi non notte nuovo oggi ogni
    ora pane per perché però più poco poi prima qua quale quando quanto quella quello questa questo
    qui se sei sempre senza sera si sia sole solo sono sopra sotto sta su sua sul suo tanto te ti tra
    tre tu tua tuo tutti tutto un una uno va vero via voi
  nl: >
    aan al alle alles als bal ben bij boek boom daar dag dan dat de deur deze die dit doe doen doet
    door drie dus een eens en er gaan gaat geen goed groot haar had heb heeft heel hem hen het hier
    hij hoe hond huis hun iets ik in is ja je jij jou kan kat kijk kind klein kom komt kun laat loop
    maan maar mag man me mee meer met mij mijn moet muis na naar nee net niet niets nog nu of om
    onder ons ook op over raam roos te tien toch toen tot twee uit van veel vier vis voor vuur waar
    want was wat we weer weet weg wel wie wij wil ze zee zegt zei zes zich zie zien zij zijn zit zo
    zon zou
  pt: >
    a agora água ainda ali ano antes ao aqui as assim até bem boa bola bom cada cama casa coisa com
    como da dar das de dela dele depois dia disse diz do dois dos ela elas ele eles em então entre
    era essa esse esta este eu faz fazer foi gato grande há hoje ir isso isto já lá ler lua mãe mais
    mal mão mar mas me mesa mesmo meu minha muito na nada não nas nem no nos nós novo num o onde os
    ou outra outro pai pão para pato pela pelo pode por porque pouco qual quando quanto que quem são
    se sem sempre ser seu sim só sobre sol sou sua também tão te tem ter teu toda todo três tu tudo
    um uma vai vamos vem ver vez você vou
