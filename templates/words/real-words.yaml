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
    aeroplane aeroplanes ageing aluminium annexe artefact artefacts axe biro cheque chequered
    cheques chilli chillies cosier cosy doughnut draught draughts draughty dreamt gaol jewellery
    kerb kerbs learnt liquorice manoeuvre manoeuvres maths mam mom moustache mum mummy nought
    noughts okay omelette plough programme pyjamas sceptic sceptical speciality spelt storey
    storeys sulphur tonne tonnes tyre tyres whisky yoghourt yoghurt yogurt

de:
  variants: |
    ss ß
    (?<=gra)f|f(?=on|oto|antas)|(?<=del)f(?=in) ph
    (?<=gra)ph|ph(?=on|oto|antas)|(?<=del)ph(?=in) f
    (?<=en)z(?=i[ae]l) t
    (?<=\bt|\bn)h(?=unfisch|er\b) _
  words: >-
    aufwändig aufwendig frisör jogurt panter schänke schenke spagetti tunfisch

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
  words: >-
    assoir bonhommie charriot clé clef combattif corole cuiller cuillère douçâtre exéma girole
    imbécilité joailler nénufar ognon ognons quincailler relai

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
    anduve cabe cupo da dais dan das dé den des di dice dicen dices diera dieron diga digan digas
    digo dije dijeron dijo dimos dio diré dirá diste doy era eran eras eres es está están estás esté
    estén estés estoy estuve estuvo fue fuera fueron fui fuimos ha habrá habría haga hagan hagas hago
    han haré hará haría has hay haya hayan hayas haz he hemos hice hicieron hizo hube hubiera hubo
    huele iba iban ibas id juega juegan juegas oí oído oiga oigo oía oye oyen oyes oyó pon ponga
    pongo pude pudo puse puso quepa quise quiso sal salga salgo sé sea sean seas sepa sido sois
    somos son soy supe supo ten tenga tengo traiga traigo traje trajo tuve tuvo va vais valga
    vamos van vas vaya vayan vayas ve vea vean veas veis vemos ven venga vengo veo ves veía vi
    vimos vine vino vio viste voy méjico

it:
  endings: |
    are: o i a iamo ate ano avo avi ava avano ai ò ato ata ati ando ino erò erà
    ere: o i e iamo ete ono evo eva a ano uto uta uti ute endo
    ire: o i e iamo ite ono ivo iva ì ii a ano ito ita iti endo
    o: i
    a: e
  words: ciliege valige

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

nl:
  words: ""
