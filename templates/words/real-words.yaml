# The right spellings that pyspellchecker's dictionaries lack. Model-written.
#
# words:    real words that no rule below reaches.
# variants: a pattern and its replacement, which turn an accepted spelling into the listed one.
# endings:  the ending of a listed word, and the endings of its regular forms.
# stems:    a pattern and its replacement, which undo a change in the stem of such a form.
#
# `_` stands for nothing. A rule may take in too much: that only costs a wrong spelling.

# The dictionary is American, so the British spellings are here.
en:
  variants: |
    (arb|ard|arm|behavi|cand|clam|col|demean|endeav|fav|ferv|flav|glam|harb|hon|hum)our \1or
    (lab|neighb|od|parl|ranc|rig|rum|sav|savi|splend|succ|tum|val|vap|vig)our \1or
    (calib|cent|fib|lit|lust|meag|met|mit|och|sab|scept|somb|spect|theat)re \1er
    (?<=cent)red ered
    (?<=\w{3})is(?=e[drs]?\b|ers\b|ing|ation|abl) iz
    (?<=ly)s(?=e|ing) z
    (def|off|pret|lic)ence \1ense
    (?<=practi)s c
    (?<=log)ue(?=s?\b) _
    (cance|channe|counse|dia|due|equa|fue|grave|jewe|labe|leve|marve|mode|pane)ll(?=[eio]) \1l
    (peda|penci|quarre|riva|shove|signa|snorke|spira|swive|tota|towe|trave|tunne|woo)ll(?=[eio]) \1l
    (appa|disti|enro|enthra|fulfi|insta|insti|ski|wi)l(?=s?\b|ful|ment) \1ll
    (?<=[hnpcm])ae(?=[dmosv]|v) e
    (?<=[fh])oe(?=t|a) e
    (?<=m)ou(?=l[dt]|stach) o
    (?<=\bgr)e(?=y) a
    (?<=dg)e(?=ment) _
    (?<=\blik|\bliv|\blov|\bmov|\bsiz|\bsal)e(?=abl) _
    (?<=gram)me(?=s?\b) _
  words: >-
    bam doo iff vox
    aeroplane aeroplanes ageing aluminium annexe artefact artefacts axe biro bot bots cheque
    chequered cheques chilli chillies cosier cosy doughnut draught draughts draughty dreamt est foo
    gaol grue jewellery kerb kerbs learnt liquorice mam manoeuvre manoeuvres maths mom moustache mum
    mummy nett nos nought noughts okay omelette plough prise prised prises programme pyjamas sceptic
    sceptical speciality spelt stat stats storey storeys sulphur tech tel tonne tonnes tyre tyres
    whisky yoghourt yoghurt yogurt

de:
  variants: |
    ss ß
    (?<=gra)f|f(?=on|oto|antas)|(?<=del)f(?=in) ph
    (?<=gra)ph|ph(?=on|oto|antas)|(?<=del)ph(?=in) f
    (?<=en)z(?=i[ae]l) t
    (?<=\bt|\bn)h(?=unfisch|er\b) _
  words: >-
    aufwändig aufwendig best dehn frisör führ jogurt kariere panter schänke schenke spagetti
    tunfisch weis werd

# Most of the variants are those of the reform of 1990.
fr:
  variants: |
    i î
    u û
    œ oe
    è(?=[^aeiou]{1,2}e) é
    è([lt])(?=e) e\1\1
    üe uë
    (?<=[ao])i(?=e) y
  endings: |
    _: s
    er: e es ent é ée és ées ez ons ais ait aient ai as a ant era erai erais erait
    ir: i ie is it ies
  words: >-
    abrie accort acter affin age ais alpe ant assoir autan avent bau boche bonhommie bort brui ca
    camera campane candida cantre cartier cartiers cella charriot chaumage cicle clé clef combattif
    commende corole crave cuiller cuillère devon dom douçâtre eh éros ex exéma feuil fi fis fus
    gambe gambes girole gour hombre hot îlet imbécilité inde joailler jusques ka lai leu li lige
    lysée mar méson moie musé na nénufar o ognon ognons pa pardi pat pence po propret quarte
    quincailler raine relai ru saigneur sal sen tau tendis tète tètes trin ultras vau

# The dictionary has almost no plurals, feminines or forms of verbs.
es:
  endings: |
    _: s es
    z: ces
    o: a as ito ita itos itas
    a: ita itas
    or: ora oras
    ón: ones ona
    ín: ines
    án: anes ana
    és: eses esa
    ar: o as a amos áis an é aste ó asteis aron aba abas ábamos abais aban e es emos éis en ad á ás
    ar: aré arás ará aremos arán aría arías arían ara aras aran ase ases asen are ares aren
    ar: ando ado ada ados adas
    er: o es e emos éis en í iste ió imos ieron ía ías íamos ían a as amos áis an ed é és
    er: eré erás erá eremos erán ería erías erían iera ieras ieran iese iendo ido ida idos idas
    er: yó yeron yendo ya yo
    ir: o es e imos ís en í iste ió ieron ía ías íamos ían a as amos áis an id
    ir: iré irás irá iremos irán iría irías irían iera ieras ieran iese iendo ido ida idos idas
    ir: yo ye yes yen yó ya yas yan yeron yendo
    r: rse rme rte rlo rla rle rnos rlos rlas rles
    ar: ame ate alo ala ale
  stems: |
    ie(?=[^aeiou]+[aei]r$) e
    h?ue(?=[^aeiou]+[aei]r$) o
    i(?=[^aeiou]+ir$) e
    í(?=ar$) i
    ú(?=ar$) u
    qu(?=ar$) c
    gu(?=ar$) g
    c(?=ar$) z
    j(?=[ei]r$) g
    zc?(?=[ei]r$) c
  words: >-
    adónde anduve aquél aquélla aquéllas aquéllos aún cabe chofer coctel cómo cuál cuáles cuándo
    cuánta cuántas cuánto cuántos cupo da dais dan danos das dé den des di dice dicen dices diera
    dieron diga digan digas digo dije dijeron dijo dimos dio dirá diré diste dónde doy echo echos él
    era eran eras eres es ésa ésas ése éso ésos está ésta están estás éstas esté éste estén estés
    éstos estoy estuve estuvo frio fue fuera fueron fui fuimos futbol guion ha habrá habría haga
    hagan hagas hago han hará haré haría has hay haya hayan hayas haz he hemos hice hicieron hizo
    hube hubiera hubo huele iba iban ibas icono id juega juegan juegas lideres más méjico mí oí oía
    oído oiga oigo oye oyen oyes oyó periodo periodos pon ponga pongo pude pudo puse puso qué quepa
    querré querremos querría quién quiénes quise quiso resiente rio sal salga salgo sé sea sean seas
    sepa sí sido sois sólo somos son soy supe supo ten tenga tengo traiga traigo traje trajo tú tuve
    tuvo va vais valga vamos van vas vaya vayan vayas ve vea vean veas veía veis vemos ven venga
    vengo veo ves vi victima victimas video videos vimos vine vino vio viste voy

it:
  endings: |
    are: o i a iamo ate ano avo avi ava avano ai ò ato ata ati ando ino erò erà
    ere: o i e iamo ete ono evo eva a ano uto uta uti ute endo
    ire: o i e iamo ite ono ivo iva ì ii a ano ito ita iti endo
    o: i
    a: e
  words: >-
    ciliege valige

pt:
  variants: |
    ó(?=[mn]) ô
    ô(?=[mn]) ó
    é(?=[mn][aeiou]) ê
    ê(?=[mn][aeiou]) é
    (?<=[aeiouóé])[cp](?=[tç]) _
    á(?=mos\b) a
    (?<=beb)ê é
    (?<=beb)é ê
    \b(?=úmid|umid) h
    \bqu(?=atorze|ota|otidian|ociente) c
    \bc(?=atorze|ota|otidian|ociente) qu
    ou(?=r[oa]|ça) oi
  words: >-
    agencia area areas arvore arvores del dize faze hem premio seção secção traze

nl:
  words: >-
    ale all bene boomen bop cat dage dele dienste eh ens gelt mer minute nag ne plaatse tale tee tie
    uh voege wep zake
