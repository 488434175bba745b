# The rude words and slurs that no made-up spelling may show or sound like. Model-written.
#
# anywhere: refused inside a longer word too. Slang spellings and near misses are listed with them.
# alone:    refused only as a whole word, since their letters are part of many harmless ones.
# sounds:   patterns and replacements, applied in order, that make words which are read alike equal.
#           They see no accents. `_` stands for nothing.
#
# The English lists apply to every language.

en:
  anywhere: >-
    anal anus arse ass bastard beatch beetch biatch bich bitch blowjob bollock bollox boner boob
    bugger bullshit butt chink choad clit coc cock cok coon crap cum cunt dago damn darkie dic dick
    dik dildo dyke fack fag fanny fart fawk fcuk feck fock fok fook fuc fuck fuk fuq fux golliwog
    gook hitler homo hooker horny incest jerkoff jism jizz kaffir kike kkk knob koc kok kum kunt
    lesbo milf minge mofo nazi neger negro niga niger nigga nigger nigor nigr nigur nonce nude
    orgasm orgy paedo paki pedo peenis penis penus phuc pis piss poof poop porn prick pube pussy
    queer rape rapist retard scrot semen sex shag shat sheeit shiet shit shyt skank slag slut smeg
    spaz sperm spic spunk testicle tit tosser tranny turd twat twot vagina vulva wank wetback whoar
    whor wog
  alone: >-
    abo ahs ars arss balls bawls bewb bloody bonk boobs bum bums coock coq cuc cuck cuk dam dong
    douche dumb faak fak fap fck foke fuhk gay gey ghey gimp ginga gip gyp gypsy hell ho hoar hoe
    hoes hoor hor hore hores horr hower howr hump idiot jap jew joo kaka knt kock kooch loo meth
    mong moron muff nig nip nob pecker pee peen peens penes perv pimp poo poon poot prat pron puss
    quim raip rayp scum secks shart sheat shet shiit sht sod spick stupid suck sux tard tits vag wee
    weewee willy wop wtf yid
  sounds: |
    ph f
    wh(?=o) h
    wh w
    \bkn n
    tch ch
    x ks
    (?<=[aeiou])c(?=[eiy]) s
    ck|que\b|q|c(?![heiy]) k
    sch sh
    (?<=[^aeiou])y|ie\b|ey\b i
    ([^eo])\1+ \1
    (?<=[^aeiou])z\b s
    (?<=[^aeiou]{2})e\b _

de:
  anywhere: >-
    arsch bums dödel fick ficke fotze furz geil hoden hure jude kack kanake kotz mongo möse muschi
    neger nutte penner pimmel pisse popp puff pups scheiss scheiß schlampe schwanz schwuchtel schwul
    spast titte tunte tussi vick vögeln wichs wix zigeuner
  alone: >-
    aa after asi blöd depp doof dumm heil hur kak lesbe mist möpse pipi po popo sack sau ss
  sounds: |
    ß s
    v|ph f
    chs|x ks
    ck k
    tz|ts z
    ai ei
    ie i
    (?<=[aeiou])h _
    (.)\1 \1
    d\b t
    (?<=r)z\b s

fr:
  anywhere: >-
    baise bâtard bite bordel bougnoul branl burne caca chatte chiant chier chiott connard conne
    couille crotte cul encul enfoiré foutre garce gouine merd nègre nichon nique partouz pédé
    pétasse pine pipi pisse prout putain pute salaud salop tapette teub youpin zizi zob
  alone: >-
    bit chie con cons coque cu débile fesse fesses fion foque gueule naze nik pd pet péter put sein
    suce tg
  sounds: |
    ph f
    c(?=[eiy]) s
    ck|qu|q|c(?!h) k
    e?au o
    y i
    (?<!c)h _
    z s
    (.)\1 \1
    (?<=..)(er|es|e|s)\b _

es:
  anywhere: >-
    boludo cabron caca caga cago carajo chinga chocho cojon coño culo follar gilipoll joder jodi
    mamada mamon marica mierd ojete pajero pedo pendej pene picha pija pinga polla puta puto sudaca
    teta verga zorra
  alone: >-
    ano coger concha cono idiota imbecil joto mea mear meo moco moro orto paja perra pipi pis pito
    popo poto tonta tonto
  sounds: |
    v b
    g(?=[ei]) j
    c(?=[ei])|z s
    qu|c(?!h) k
    ll y
    (?<!c)h _
    ([^r])\1 \1

it:
  anywhere: >-
    bastard cacca caga cazz checca coglion cornut culo fica figa fott froci incul merd mignott
    minchi negr pene pirla pisci pompin porcodio puttan ricchion sborr scopar scoregg stronz terron
    tette troia vaffa zoccol
  alone: >-
    ano caza cazi cazo cesso cretino culi fiche ficho fighe fiko idiota palle pipi porca pupu scemo
    sega sesso tetta
  sounds: |
    cq|q|ch|k c
    h _
    (.)\1 \1

pt:
  anywhere: >-
    bicha boceta bosta broche buceta bunda cabrao cacete caga caralh corno crioulo cuzao foda fode
    fodi fuder merd mija paneleir peid penis piroca porra punhet puta puto tesao viado xereca xota
  alone: >-
    bilau bixa burro cago coco cona cu cus idiota pau pica piça pila pinto rabo rola teta veado xixi
  sounds: |
    ch x
    c(?=[ei])|z s
    qu|c k
    (?<![ln])h _
    ([^r])\1 \1
    o\b u
    e\b i

nl:
  anywhere: >-
    aars debiel flikker geil godver hoer kak kanker klere kloot klote kont kut lul mongool neger
    neuk nikker piemel pijpen poep reet schijt seks slet stront tering tiet trut tyfus zeik
  alone: >-
    drol eikel kot mof pies pik pis pot scheet sul teef wijf
  sounds: |
    ch g
    ij|y ei
    ck|c k
    x ks
    z s
    v f
    ([^aeiou])\1 \1
    dt?\b t
