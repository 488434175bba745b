# The spelling mistakes that children of 5 to 11 make, by language. Model-written.
#
# A rule is a cost, a pattern, and one or more replacements, each half a point dearer than the last.
# Cost 1 is a mistake that every class makes, and 3 one that some children make. A spelling that
# costs over 4 is used only where there is no better one.
#
# A pattern is a regular expression over small letters, in which V is a vowel and C a consonant.
# `~` stands for a space, and `_` for nothing. Real words and rude ones are taken out afterwards.

en:
  rules: |
    0.3 (?<=\ba)~(?=lot|bit)|(?<=thank)~|(?<=\bas)~(?=well)|(?<=\bin)~(?=front|fact) _
    0.5 (?<=bec)ause os uz
    0.2 (?<=we)dnes ns
    1 (?<=we)d(?=nes) _
    0.5 (?<=feb)r _
    0.5 (?<=lib)rar r ar
    0.5 (?<=su)r(?=pri)|(?<=gover)n(?=m)|(?<=enviro)n|(?<=\ba)r(?=ctic)|(?<=\bi)s(?=l(?:and|e)) _
    0.5 (?<=\bs)ai(?=d)|(?<=\bs)ay(?=s)|(?<=ag)ai(?=n)|(?<=fr)ie(?=nd) e
    0.5 (?:(?<=\b)|(?<=\bm))a(?=ny) e en
    0.5 (?<=pe)o(?=ple) e _
    0.5 eau(?=t) u ea
    0.5 (?<=sep)a(?=r)|(?<=calend)a(?=r) e
    0.5 (?<=defin)i(?=t) a
    0.5 (?<=\bth)ey ay ai
    0.5 (?<=\bth)eir ier air
    0.5 (?<=\bb)u(?=s[yi]) i
    0.5 (?<=\bw)o(?=men) i
    0.5 (?<=pr)e(?=tt) i
    0.5 \bon(?=c?e\b) won wun
    0.5 (?<=\bd)oes us uz
    0.5 (?<=f)o(?=rt(?:y|ie)) ou
    0.5 \bof\b ov uv
    0.5 (?<=\bth)e\b u a
    0.5 \bwho(?=\b|se|m) hoo ho
    0.5 (?<=\bt)wo\b oo ow
    0.5 (?<=\by)ou\b oo u
    1.5 (?<=\b[td])o\b ou u
    0.5 \bare\b ar arr
    0.5 (?<=\bw)ere\b er ur
    0.5 (?:(?<=\bth)|(?<=wh))ere\b air er
    0.5 (?:(?<=[cw])|(?<=sh))oul(?=d) oo u
    0.7 (?:(?<=en)|(?<=\b[rt]))ough uff uf
    0.7 (?<=l)augh arf aff
    0.7 (?<=\bc)ough off
    0.7 (?<=thr)ough\b oo ew
    0.7 (?<=th)ough\b ow o
    1 [oa]ugh(?=t) or aw
    2 ough(?=t) augh
    2 augh(?=t) ough
    1 eigh(?!t\b) ay ai
    1.5 (?<!\bh)eight\b ait ayt
    1 (?<!e)ight\b ite iht
    1.5 (?<!e)igh(?!t\b) i y
    2 ght gt ht
    1 (?<=\w)'(?=\w) _
    1.5 n't 'nt
    1 \bk(?=n)|\bw(?=r)|\bg(?=n)|\bp(?=[sn])|(?<=m)[bn](?=s?\b)|(?<=[ou])b(?=t)|(?<=ns)w(?=er) _
    1 (?<=s)t(?=le|en\b|m)|(?<=\bs)w(?=ord)|(?<=[gb])u(?=i|ar|es)|(?<=\b[rg])h|(?<=[ie]i)g(?=n) _
    1.5 \bh(?=our|onest|ono|eir)|(?<=ex)[hc](?=V)|(?<=s)c(?=[eiy])|(?<=ve)h|(?<=ist)h _
    1.5 ign\b ine
    1 \bwh(?!o) w
    2 \bwh(?=o) h
    2.3 \bw(?=[aei]\w{0,3}\b) wh
    1 (?<=[wq])a(?=s\b|s[hp]|nt|nd|tc|ll?o|n\b)|(?<=wh)a(?=t)|(?<=qu)a(?=[nsdl]) o
    1 (?<=w)a(?=ter|r[mndt]) or o
    1 (?<=w)or(?=[dklmst]) er ur
    1.5 al(?=k) or aw
    1.5 (?<=a)l(?=[fm]\b|ve) r _
    2.5 all\b orl awl
    1 \bal(?=w|so|mo|rea|th|tog) all ol
    1 (?<=fu)l\b|(?<=unti)l\b|(?<=we)l(?=come) ll
    1 ([bcdfgmnprt])\1(?=[aeiouyl]) \1
    1.1 (?<=V)([lsz])\1(?=[aeiouy]) \1
    1.2 ([dfglnstz])\1(?![aeiouy]) \1
    2.3 (?<=C[aeiou])([lmnprt])(?=[aeiouy]\w)|(?<=\b[aeo])([lmnprdf])(?=[aeiouy]\w) \g<0>\g<0>
    2.3 (?<=C[aeiou])([sdbf])(?=[aeiouy]\w) \1\1
    1 (?<=c)ei ie ee
    1.3 (?<=C)ie(?=[cfklvg]|nd) ei ee
    1.3 (?<!c)ei(?=C) ie
    1.5 (?:(?<=[hdr])|(?<=inst)|(?<=spr))ea(?=d|lth|vy|ven)|ea(?=ther|sure|kf|lth|lous) e
    1.3 (?<!ak)ea(?=[cflmnpstvk]|\b)(?!sur|ther|lth|kf|vy|ven|rn|lous) ee
    2.5 ea(?=C)(?!r) e
    1.2 ear(?=[lnt]|ch|d\b) er ur
    1.8 ear(?=s?\b) eer ere
    1.3 ee(?!\b) ea
    2.5 ee e
    2.5 (?<=C)e([mnpt])e\b ee\1 ea\1
    1.3 (?<=C)a([cdfklmnpstvz])e(?=s?\b)(?<!have)(?<!ace) ai\1 ay\1
    1.5 ai([dlmnt])\b a\1e
    2 ai(?!r) ay
    2 ay ai ey
    1.5 air\b are er
    1.5 (?<=C)are\b air
    2 (?<=C)i([dfklmnpt])e\b ie\1 y\1
    2.5 (?<=C)ite\b ight
    2.5 (?<=C)i(?=[nl]d\b) y ie
    1.5 (?<=C)o([klnpt])e\b(?<!done)(?<!gone)(?<!none) oa\1 ow\1
    1.5 oa([dflkmnpt])\b o\1e
    1.8 oa(?!r) o ow
    1.5 (?<=\w\w\w)ow\b o oe
    2.2 (?<=\w)ow(?!\b) ou
    2.8 (?<=C)ow\b ou oe
    2.5 (?<=C)o(?=ld|st\b) oa ow
    1.8 (?<=C)o\b ow oe
    4.5 (?<=C)o\b owe oa
    1.5 ou(?=nd|nt|t|d|se|th) ow
    1.3 ou(?=ble|ple|ng|ch|sin|ntr) u
    1.3 (?<=\w\w)ous\b us os
    1.3 (?<=\w\w\w)our(?=s?\b|it) er ur
    1.8 (?<=\w)our or
    2 \bour|(?<=\b[hs])our\b ower owr
    2 ou(?=p) oo
    1.3 (?<=\b[cs])ome um umm
    1.3 o(?=ther|ney|nth|nk|nday|ve\b|ver\b|nt\b|ne\b)(?<!\bo) u
    1.5 oo(?=[kd]) u
    2.5 oo(?![rkd]) u ue
    1.5 oor or ore
    1.8 (?<=[pbf])u(?=ll|sh)|(?<=\bp)u(?=t) oo
    1.5 (?<=C)ue\b oo ew
    1.5 ew oo ue
    1.5 ui(?=t|ce|se)(?<![qgc]ui) oo u
    2.3 (?<=C)u([blmnpt])e\b oo\1 ew\1
    1.5 oi oy
    1.5 oy oi
    1.5 au(?!gh)(?<!eau) or aw
    1.5 aw(?!V) or au
    2.3 (?<=\bC)or(?=C)|(?<=\bCC)or(?=C) aw our
    1.8 ore\b or oor
    1.2 (?<=C)ir(?!V|r) er ur
    1.2 (?<=C)ur(?!V|r) er ir
    1.8 (?<=\bC)er(?!V|r|y) ur ir
    2.3 (?<=\w\w\w)er(?=s?\b) a ur or
    1.3 (?<=\w\wC)[ao]r(?=s?\b|y\b) er
    1.5 (?<=\w[vtfm])e(?=r(?:y|ent|est|al))|(?<=\w[tmvc])[oa](?=r(?:y|ies|it)|lat) _
    1.5 (?<=\w\w\wC)e(?=n(?:t|ce|cy)s?\b)|(?<=\w\w\w)i(?=bl[ey]) a
    1.5 (?<=\w\wC)a(?=n(?:t|ce)s?\b) e
    1.8 (?<=\w\w\w)a(?=bl[ey]) i
    2 (?<=\w\wC)[eo](?=n\b) i u
    1.5 (?<=\w\w[tp])ain\b en in
    2.2 (?<=\w\wC)e(?=t\b|st\b|ss\b) i
    2.6 (?<=VC)i(?=C[aeiouy]) e a
    2.6 (?<=VC)[ao](?=C[aeiouy]\w) e
    2 (?<=\b[bdr])e(?=C\w\w\w)|\be(?=[nx]\w\w\w) i
    2 (?<=\bd)i(?=[sv]\w\w\w) e
    2.8 \ba(?=[bglw]V) u
    1.2 (?<=C)le(?=s?\b) el ul
    1.3 (?<=\w\wC)[ae]l(?=s?\b) le ul
    1.8 (?<=\wC)il\b le el
    1.2 (?<=\w[^s])tion shun sion
    1.2 s?sion|cian tion shun
    1.8 (?<=s)tion chun
    1.3 [ct]i(?=al|ous|ent)|ce(?=an) sh
    1.3 (?<!c)ture cher chur
    1.3 cture kcher cher
    1.3 (?<=V)sure sher zure
    1.3 \bs(?=ure|ugar) sh
    1.5 (?<=\w\w\w)age\b ige idge
    1.2 (?<=[kphfxs])ed\b t d
    1.5 (?<=\w\w[lmnrvgbwy])ed\b d
    1.8 (?<=\w\w[td])ed\b id
    1.2 (?<=C)i(?=e[sd]\b|e(?:r|st)\b|ly\b|ness|ful) y
    1.8 (?<=C)ies\b ys
    1.3 (?:(?<=C[aiou][kvmdpt])|(?<=C[aiou][cszl]))(?=ing\b) e
    1.2 (?<=C)e(?=ly\b|ment|ful|ty\b|less) _
    1.2 (?<=[tg][ru])u?(?=ly\b|ment) \g<0>e
    1.3 ally\b ly
    2 (?<=\w\wC)y\b(?<!\w{8}) ey ie ee
    1.5 (?<=\w\wC)ey\b y ee
    2.5 (?<=\b\wC)ey\b ai
    2 (?:(?<=\bC)|(?<=\bCC))y\b ie igh i
    1.3 (?<=C)y(?=C) i
    1.5 (?<=[vs])e\b(?<!\b\w\w) _
    1.8 (?<=V[bdfklmnprtz])e\b _
    2 (?<=\bC)e\b|(?<=\bsh)e\b ee ea
    1.3 ck k c
    2.3 (?<=V)k(?!\b)|(?<=[nrl])k|(?<=oo)k ck c
    1.8 (?<=\w\wi)c\b ck k
    2.3 (?<![cs])c(?=[aoulr]) k
    1.8 (?<=s)c(?=[aour]) k
    2.3 \bk(?=V)|(?<=s)k c
    1 (?<=s)ch(?=[oe])|ch(?=r|em|ar[ai]c|or[adu]|n|aos)|(?<=\b[ae])ch(?=[eo])|(?<=ma)ch\b k c
    1.3 (?<=ma)ch(?=in)|\bch(?=ef|ute) sh
    1.3 (?<![csx])c(?=[eiy])(?!i[aoe]) s
    1.5 cc(?=[ei]) cs x
    2.3 (?<=[nr])s(?=e)|(?<=[^s]V)s(?=e\b|i[dt]) c
    3.2 \bs(?=[ei]) c
    1.8 (?<=\b\w[ai])s\b|(?<=\b[ai])s\b|(?<=\bwa)s\b z
    2.6 (?<=V)s(?=[aeiy])|(?<=[bdglmnrwy])s\b z
    2 (?<!z)z(?!z) s
    1.2 tch ch
    1.8 (?<=C[aeiou])ch\b tch
    1.2 dge ge j
    2 (?<![dg])g(?=e\b|en|i[cano]|y|em|er[mo])(?!irl) j
    2.3 j g
    1 ph f
    1.5 que\b k ck
    1.3 gue\b g
    2.3 qu(?!e\b) kw qw
    1.8 (?<=V)x ks cks
    2.8 \bth(?=[ir]|an|um|ou|ur)(?!is\b)|(?<=V)th\b f
    3 (?<=V)th(?=er)|(?<=wi)th v
    3 (?<=\w\w)ing\b in
    3 \bt(?=r\w{2,3}\b) ch
    3.3 \bd(?=r) j
    3.3 (?<=V)[nm](?=[dtpk]\b) _
    3.3 (?<=C[aeiou])([bdfglmnpst])\b(?<!\w{5}) \1\1
    3.3 (?<=\b[aeiou])([fmnpst])\b \1\1
    4 (?<=V[dmnpt])\b(?<!\w{6}) e
    1.5 (?<=g)ua(?=r) au
    2.5 (?:oar|our)(?=C) or oor ore
    3.5 (?<=C)a(?=s[tkps]|th|ft) ar
    3.5 (?<=C)ar(?=C|\b)(?!r) a aa
    4 (?<=V)s(?=t) ss
    4.5 (?<=[lnrsfcp][dtgp])\b|(?<=Vr)\b(?<!\w\wer) e
    4.5 (?<=Vn)g\b gg k
    4.5 (?<=\w)k\b c

de:
  rules: |
    0.5 (?<=gar)~(?=nicht|kein)|(?<=auf)~(?=einmal)|(?<=vor)~(?=allem) _
    0.5 (?<=vie)ll(?=eicht) l
    1 (?<=C)ie(?!n\b) i
    2.5 (?<=C)ie(?=[lrns]|\b)(?!n\b) ih
    1.2 (?<=\b[wmd])i(?=r\b)|(?<=C)i(?=ne\b|ger|bt|ber|lo|no)|\bi(?=gel) ie
    3 (?<=C)i(?=C)(?!ch|g\b|sch|ng) ie
    1.3 \bih(?=[mnr]) ie i
    1 (?<=V)h(?=C|\b) _
    1.3 (?<=V)h(?=e) _
    2.3 ([aeo])h(?=[lmnr]) \1\1
    1.8 (?<=C)([aeouäöü])(?=[lmnr](?:e|en)?\b)(?<!\w\w\we)(?<!VCe) \1h
    1.8 (?<=n)ä(?=ml) äh
    3 (?<=C)([aouäöü])(?=[tdbgf](?:e|en|el|er)?\b|\b) \1h
    1 ([aeo])\1 \1h \1
    1 \bv(?=[eoiaö])(?!as|am)|(?<=V)v\b f
    1.3 \bv(?=as|am|ul|it|an)|(?<=\w)v(?=V) w
    1.8 \bf(?=[eoi]|ü|a[hl]) v
    3.3 \bf(?=[aulrä]) v
    3.5 \bw(?=V) v
    1 äu eu
    1.3 eu äu oi
    1 ä(?!u) e
    2.3 (?:(?<=\bC)|(?<=\bCC)|(?<=\bsch\w)|(?<=\b))e(?=CC)(?![hr])(?<!\b[gb]e) ä
    1.8 ei ai
    1 ai ei
    1 ß s
    1.2 ss ß s
    2.3 (?<=V)s(?=\b|e)(?<!es) ß ss
    1 ([bdfglmnprt])\1 \1
    2.6 (?<=C[aeiouäöü])([flmnpt])(?=[aeiou]|\b)(?<!e[nml]) \1\1
    3 (?<=\b[aiu])([mnb])\b \1\1
    1 (?<!d)d(?=\b|s\b|lich|chen) t
    1 dt t d
    2.3 (?<=[nlraeiou])t\b d
    1 (?<=[^b])b(?=\b|t|st|ch|lich) p
    1 (?<=[aeoulräüö])g(?=\b|t|st) k
    1.5 (?<=[ei]i)g(?=\b|t)|(?<=ie)g(?=\b|t) k
    1 (?<=C)ig(?=\b|k|st) ich
    1.3 (?<=l)ich(?=\b|e) ig
    2.5 (?<=n)g\b k
    2 (?<=n)k gk ck
    1 ck k kk
    2 (?<=[aeiourl])k(?!k) ck
    1 tz z
    1.5 (?<=[nrlui])z tz
    2.8 \bz ts
    1.5 ts(?!ch) z tz
    1.2 \bs(?=[tp]) sch
    1 chs(?=\b|e) x ks
    1.5 x ks chs
    1.3 qu kw
    1.3 \bpf f
    2.3 (?<=\w)pf f
    1.3 ph f
    1.3 (?<=[tr])h(?=[eyo]) _
    1.5 (?<=C)y ü i
    1.5 \bc(?=[aolr])|\bch(?=[or]) k
    1.5 tion zion
    2.3 (?<=\w\wC)er(?=\b|n\b) a
    2.8 (?<=[iuoü])r(?=C|\b)(?!r) a
    2.8 (?<=a)r(?=[tzmnbk]) _ h
    3 (?<=\w[bdgtfsk])e(?=[nl]\b) _
    3 (?<=[ie])ch sch
    3.3 sch sh
    3.3 \bb(?=[lr]) p
    3.3 \bg(?=[lr]) k
    3.3 \bd(?=r) t
    3.3 \bk(?=[lrn]) g
    3.3 \bt(?=r) d
    4 (?<=\w)ch(?=\b|[et]) h g
    4 (?<=[ns])t\b d tt
    4.5 (?<=V)ch(?=t) g
    3.8 ü u
    3.8 ö o

fr:
  bare_capitals: "yes"  # "Ecole" is widely accepted for "École".
  rules: |
    0.5 (?<=parce)~|(?<=\bà)~(?=côté)|(?<=tout)~(?=à~fait) _
    0.7 (?<=\w\w\w)'(?=\w) _
    1.5 (?<=\b\w)'(?=\w) _
    0.7 (?<=f)e(?=mm) a
    0.7 (?<=m)on(?=sieur) e
    0.7 (?<=se)c(?=ond) g
    1.2 é(?!e?s?\b) e è
    1.5 (?<=\w\w)é\b er e
    1.2 ée\b é er
    1.1 è e é ai
    1 ê è e ai
    1 [âà] a
    1 ô o au
    1.3 ï i
    1.3 ë e è
    1 ç c ss
    1 eau o au
    1.1 (?<!e)au o eau
    2.2 (?<=C)o(?=[^nmiuy\W]V|t?\b) au
    1.3 a[iî](?![lnm]\b|ll|n[^aeiu]|m[bp]) è é
    1.5 ei(?=[gz]|ne) è ai
    1.8 (?<=\w\w)et\b è ait
    1.8 (?<=\wC)e[rz]\b(?<=\w{5}) é
    2.2 (?<![éè])e(?=(?:ll|tt|ss|rr|nn|r[ctvb]|s[tp]|c\b)) è
    1.1 (?<![ié])en(?=[cdfgstv]|\b)(?<!ien) an
    1.1 an(?=[cçdfgstvq]|\b) en
    1.3 em(?=[bp]) am en
    1.3 am(?=[bp]) em an
    1.2 (?<=[oi])m(?=[bp]) n
    1.1 [ae]in(?!V|n) in
    1.8 ain(?!V) ein
    1.5 (?<=C)in(?!V|n) ain ein
    2.2 \bin(?=C)(?!n) ain
    1.8 (?<=i)en\b in ain
    2 (?<!V)u[nm]\b in
    1.5 oin oen ouin
    2.5 o[iî](?!n) oa oua
    1 (?:œ|oe)(?=u) e
    1.2 (?:œ|oe)(?=il) eu
    2.6 eu(?=[rxl]|\b) e
    1 ([bcdfglmnprt])\1(?<!ill) \1
    1.2 ss s
    2.3 ss(?=[ei]) c
    2.3 ss(?=[aou]) ç
    2.3 (?<=[aeiou])([lmnprtf])(?=V)(?<!V[aeiou].) \1\1
    1.5 (?<=V)ill y il
    1.8 (?<=C)ill iy
    2 (?<=C)ill il
    1.3 (?<=[aeu])il\b ille
    1.3 (?<=[aeu])ille\b il
    1.5 (?<=V)y(?=V) ill i
    1.3 (?<=C)y i
    1 (?<=[aeiounrû])[tdpxs]\b(?<!\b\w\w)(?<!\b\wes) _
    1.1 (?<=[mrgdtl])s\b|(?<=n)[cg]\b|(?<=m)p(?=s?\b|t)|(?<=[ni])g(?=t)|(?<=o)m(?=n)|(?<=e)p(?=t) _
    1.8 (?<=[ae]u)x\b|(?<=o[iu])x\b s
    2.3 (?<=[nr])d\b|(?<=[aoi])s\b t
    2.6 (?<=V)t\b s
    1.5 (?<=[iu])e\b(?<![qg]ue) _
    2.3 (?<=V[rlf])e\b _
    2.2 (?<=V[rl])\b(?<!er) e
    3 (?<=\w[iu])\b s e
    3 (?<=[oa]n)\b t
    3.3 (?<=C[ao])\b t s
    3.4 (?<=C)e\b(?<=\b\w\w) eu
    3.6 (?<=[^cg\W]e)\b(?<=\w\w\w) s
    1.1 \bh|(?<=[tr])h|(?<=V)h _
    3.5 \b(?=[aoié]\w\w) h
    1.1 ph f
    3 (?<!f)f(?=[aoi]) ph
    1.3 (?<![sc])c(?=[eiéèêy])(?<!Vc) s
    1.3 (?<=V)c(?=[eiéèêy]) ss s
    1.3 sc(?=[eiéè]) s ss
    2.2 \bs(?=[eiéè])|(?<=[nr])s(?=[eié]) c
    1.5 (?<=V)s(?=V) z
    1.8 z(?=V) s
    1.3 (?<=V)t(?=ion) ss s
    1.5 (?<=[cnp])t(?=ion) s
    1.5 qu(?=[aoâ]) c k
    2.2 qu(?=[eiéè]) k q
    2.6 (?<!c)c(?=[aou]) k
    2.6 (?<!c)c(?=a) qu
    2.3 (?<=[aeio])c\b que k
    2 k c qu
    1.3 g(?=[eiéè]) j
    1.2 ge(?=[aoâ]) j g
    1.2 gu(?=[eiéêè]) g
    2.8 g(?=[ao]) gu
    2 j(?=[eéè]) g
    2.8 j(?=[aou]) g ge
    1.8 gn ni n
    1.8 (?<=e)x(?=V) gz xs
    2.3 (?<=VC)e(?=[mnltr]V) _
    3.5 (?<=\b[lmtsdc])es\b és ez
    3.5 (?<=[ou]r)\b(?<!\w{6}) s t
    3.8 on(?=C|\b)(?![nh]) om
    1.5 aî ê
    3.8 (?<=\w\w[dlmnprtv])e(?=s?\b) _
    4.5 (?<=\w\w)(?<![aeo]n)[sx]\b t z

es:
  rules: |
    0.5 (?<=\ba)~(?=veces|ver)|(?<=por)~(?=favor)|(?<=\bde)~(?=repente)|(?<=sin)~(?=emb) _
    1 b(?=V) v
    1.5 b(?=[lr]) v
    1 v b
    0.9 (?<!c)h _
    1.8 \bh(?=ue) g
    2.6 \b(?=[aeiou]\w) h
    3 (?<=[aeo])(?=[aeoíú]) h
    1 ll y
    1 y(?=V) ll
    1.2 (?<=V)y\b i
    2.3 (?<=[aeo])i(?=C) y
    1.2 (?<!c)c(?=[eiéí]) s z
    1.2 cc c x
    1.1 z s
    2.3 z(?=[aou]) c
    1.8 (?<!x)s(?=[eiéí]) c
    2.2 s(?=[aouáóú]) z
    3 (?<=V)s(?=\b|C) z
    1 g(?=[eiéí]) j
    1 j(?=[eiéí]) g
    2.3 j(?=[aouáóú]) g
    1.8 j\b _
    1.2 gu(?=[eiéí]) g
    1 ü u
    3 g(?=[ao]) gu
    0.9 á a
    0.9 é e
    0.9 í i
    0.9 ó o
    0.9 ú u
    1.1 rr r
    1.5 (?<=[nls])r rr
    2.5 \br rr
    3 (?<=V)r(?=V) rr
    1.1 m(?=[bp]) n
    1.5 n(?=[vf]) m
    1.8 qu(?=[eiéí]) k q
    2.3 c(?=[aouáóú]) k
    1.5 k c qu
    1.2 x(?=C) s
    1.5 x(?=V) s cs
    2.3 (?<=\be)s(?=[ptc]) x
    2.3 ñ ni n
    1.8 (?<=V)d\b z _
    2.8 (?<=a)d(?=o\b) _
    2.5 (?<=n)s(?=C)|(?<=V)[cpb](?=[ts]) _
    4.1 a(?=C+[aeo][ns]?\b)(?<![áéíóú]\wa) á
    4.1 e(?=C+[aeo][ns]?\b)|e(?=[nsrl]\b) é
    4.1 o(?=C+[aeo][ns]?\b)|o(?=[nrl]\b) ó
    4.1 (?<!V)i(?=C+[aeo][ns]?\b|[nrl]\b) í
    4.1 u(?=C+[aeo][ns]?\b)(?<![qgaeo]u)|u(?=[nrl]\b) ú
    4.1 a(?=[nrl]\b) á
    2 (?:(?<=\bfu)|(?<=\bf)|(?<=\bv)|(?<=\bd))e\b é
    2 (?:(?<=\b[dv]i)|(?<=\b[nyl]))o\b ó
    2 (?:(?<=\b[tvnd])|(?<=\bfu))i\b í
    4.1 (?<=\bC)a\b á
    4.1 (?<=\bC)e\b é
    4.1 (?<=\bC)u\b ú
    4.5 (?<=V)s\b _

it:
  rules: |
    0.5 (?<=\ba)~(?=volte|posto)|(?<=\bd)'(?=accordo)|(?<=per)~(?=favore) _
    1 (?<=\w)'(?=\w) _
    1 (?<=qual)~(?=è) '
    0.5 o'(?!\w) ò
    1 ([bcdfglmnpqrstvz])\1 \1
    0.8 cq q cc
    1 (?<!c)qu cu
    1.8 (?<=V)qu cqu
    0.9 (?<!c)cu(?=[oi]) qu
    1 gli(?=V) li gl
    1.3 gli(?!V) li lli
    1.5 (?<=V)l(?=i[aeo]) gl
    1.1 gn(?=[aeou]) ni gni n
    1.5 gn(?=i) n
    1.5 (?<=V)n(?=i[aeo]) gn
    1.1 (?<=[cg])h _
    1 \bh _
    3 (?<=[cg])(?=[aou]) h
    3.3 \b(?=[ao]\w) h
    1 (?<=[cg])i(?=e) _
    1.5 (?<=[cg])(?=e) i
    1.8 (?<=[cg])i(?=[aou]) _
    1.8 sc(?=[ei]) s ss
    1.1 m(?=[bp]) n
    1 (?<=V)z(?=i[aoe]) zz
    1.3 (?<=V)b(?=il) bb
    1.5 (?<=V)g(?=i[oa]) gg
    1.8 (?<=[nlr])s(?=V) z
    2.2 (?<=[nlr])z(?=V) s
    2.8 (?<=V)s(?=V) z
    2.3 (?<=V)([bcfglmnprstvz])(?=V) \1\1
    2.8 (?<=V)([bpt])(?=r)|(?<=V)(d)(?=V) \g<0>\g<0>
    0.9 à a
    0.9 [èé] e
    1.8 é è
    0.9 ì i
    0.9 ò o
    0.9 ù u
    1.3 (?<=\bqu)i\b ì
    1.3 (?:(?<=\bqu)|(?<=\b[fvs])|(?<=\b[sft][tr]))a\b à
    1.3 (?:(?<=\b[fs])|(?<=\bbl))u\b ù
    1.8 (?:(?<=\b[sdn])|(?<=\bst))o\b ò
    2.3 (?:(?<=\b[rmt])|(?<=\btr))e\b è
    3.2 (?<=\bC)a\b à
    3.2 (?<=\bC)i\b ì
    3.2 (?<=\bC)u\b ù
    3.2 (?<=\bC)o\b ò
    3.2 (?<=\bC)e\b è
    2.8 (?<=s)b p
    2.8 (?<=s)v f
    3.3 ch(?=[ei])|(?<!c)c(?=[aou]) k
    3.5 (?<=C)u(?=o)(?<![qc]u) _
    3.6 (?<=[nr])t d
    3.6 (?<=[nr])d t
    3.8 \bv f
    3.8 \bb p
    2.5 (?<=\bh)o\b ò
    2.5 (?<=\bh)a\b à
    3.8 (?<=V)n(?=[tdcgz]) _ m
    3.8 (?<=V)l(?=[tdcz]) r _
    4 (?<=[aeou])i\b j y

pt:
  rules: |
    0.5 (?<=\bde)~(?=repente|novo)|(?<=com)~(?=certeza)|(?<=por)~(?=isso|favor) _
    1 (?<=V)ç ss s
    1 (?<=C)ç s
    2.3 ç c
    1 ss(?=[aouãõáó]) ç s
    1 ss(?=[eiêéí]) c s
    1.2 (?<=V)c(?=[eiêéí]) ss s
    1.2 (?:\b|(?<=[nrl]))c(?=[eiêéí]) s
    2.8 (?<!s)c(?=[ei]) ç
    1.1 [sx]c(?=[eiêéí]) c ss
    1.5 (?:\b|(?<=[nrl]))s(?=[eiêéí]) c
    1.5 (?<=[nrl])s(?=[aouã]) ç ss
    1 (?<=V)s(?=V) z
    1 (?<=\w)z s
    2.3 \bz s
    2.3 (?<=[êéáóô])s\b z
    3.2 (?<=[aeiou])s\b z
    1 ch x
    1 (?:\b|(?<=[inu]))x(?=V) ch
    1.2 (?<=\be)x(?=V) z s
    1.2 (?<=e)x(?=[pt]) s
    1.8 (?<=[aeoáó])x(?=V) ch ss
    1 g(?=[eiêéí]) j
    1 j(?=[eiêéí]) g
    1.5 gu(?=[eiêé]) g
    0.9 \bh _
    3.2 \b(?=[aeou]\w) h
    1.5 lh li l
    2 nh n ni
    1.1 rr r
    1.8 (?<=[nls])r rr
    2.8 \br|(?<=V)r(?=V) rr
    1.1 m(?=[bp]) n
    1.8 (?<=[eiou])m\b n
    2.3 (?<=V)n(?=[tdcgsvf]) m
    1.3 (?<=\w\w)am\b ão
    1.3 ão\b am ao
    1 [áâà] a
    1.2 ã(?!o\b) a an
    1 [éê] e
    1 í i
    1 [óôõ] o
    1 ú u
    1.3 (?<=V)l(?=C|\b)(?!h) u
    1.6 (?<=[aeéio])u\b l
    1.6 (?<=o)u|(?<=e)i(?=[rxj]) _
    2.2 (?<=\w\wC)e(?=s?\b)|\be(?=[sn]C) i
    2.4 (?<=\wC)o(?=s?\b) u
    2.8 (?<=\bC)e(?=C[iu]|\b) i
    2.8 (?<=\bC)o(?=C+[iueé]|\b) u
    2.4 (?<=\w[aei])r\b _
    2.2 (?<=[aeoêó])(?=[sz]\b)(?<!\w{4}) i
    2.3 qu(?=[ao]) cu
    2.6 qu(?=[eiéê]) k q
    3.3 c(?=[aou]) k
    1.8 (?<=mui)(?=t) n
    3.4 (?<=V)n(?=[tdc]) _
    3.8 \bv f
    3.8 \bf v
    4.1 (?<=\bC)a\b á
    4.1 (?<=\bC)u\b ú
    4.1 (?<=C)e(?=C[aeo]s?\b) é ê
    4.1 (?<=C)o(?=C[aeo]s?\b) ó ô
    4.1 (?<=C)a(?=C[aeo]s?\b) á
    4.1 (?<=C)i(?=C[aeo]s?\b) í
    4.1 (?<=C)u(?=C?[aeo]s?\b)(?<![qg]u) ú

nl:
  rules: |
    0.9 ij(?!k\b) ei
    0.9 (?<!\w\wl)ij(?=k\b) ei
    0.9 (?<=\w\wl)ij(?=k) u i
    0.9 ei ij
    4 ij y
    0.9 ou au
    0.9 au ou
    1.3 (?<=[aoe]u)w _
    2.2 (?<=[ao]u)(?=\b|[dt]) w
    1.2 (?<=[ei]e)u(?=w) _
    1.5 (?<=[^aoe]u)w _
    0.9 (?<!d)d(?=\b|s\b|je) t
    2.6 (?<=[aeiourn])d\b dt
    0.9 dt\b t d
    1.6 (?<=[aeiounlrj])t\b d
    2.5 (?<=[hfskp])t\b d
    1 (?<=V)b\b p
    2.8 (?<=V)p\b b
    1 (?<!s)ch g
    1.2 (?<=s)ch(?=V) g
    1.3 (?<=s)ch(?=r) _ g
    1 isch(?=e?\b) ies is
    1.4 (?<![ng])g(?=\b|t|d\b) ch
    2.8 (?<![ng])g(?=V) ch
    1.6 (?<=\w\wC)i(?=ge?\b) u e
    1 ([bdfgklmnprst])\1 \1
    1.2 (?<=C)([aeou])(?=C[e]\w?\b)(?<!\b[gb]e) \1\1
    2.2 (?<=C)([aou])(?=C[aio]) \1\1
    1.6 (?<=C)([aou])\b \1\1
    2.2 (?<=C[aeou])([dfgklmnprst])(?=e)(?<!\b[gb]e.) \1\1
    1.5 ([aeou])\1 \1
    2.3 ee(?=r) i
    1.2 (?<=aa|oo|oe)i j
    1.4 (?<=C)i(?=C[aeiou]) ie
    2.4 ie(?=C) i
    1.4 \bv|(?<=[aeiourlj])v f
    1.4 \bz|(?<=[aeiourljn])z s
    1.8 \bf(?=[aeioulr]) v
    2 \bs(?=V)|(?<=V)s(?=V) z
    2.6 (?<=[aeiouj])s\b z
    2.4 (?<=[aeioujl])f\b v
    1 c(?=[aoulrt]) k
    1 c(?=[eiy]) s
    3.2 \bk(?=[aolr]) c
    1.2 (?<=[aiu])t(?=ie\b) ts s
    1.2 (?<=n)t(?=ie\b) s ts
    1.3 (?<=n)k gk
    2.4 (?<=n)g(?=\b|e) _ gg
    1.4 (?<=V[lr])(?=[kmfpg]\b) u e
    2.2 (?<=\w\wCe)n\b _
    2.4 (?<=\b[gb])e(?=C\w\w)|(?<=\w\wC)e(?=[lr]?\b)|(?<=\b[dtmwzj])e\b u
    2.8 ui eu
    2.8 eu(?!w) u ui
    4.5 oe(?!i) eo
    4 (?<=V)k\b ck c
    4 (?<=C)s\b z
    1.3 th(?=V) t
    1.3 (?<=C)y i ie
    1.3 x ks
    1.3 qu kw
    1.3 eau oo
    1 [ëéè] e
    1 ï i
    1.3 '(?=s\b) _
    1.5 \bw(?=r) v
    1.6 (?<=[hfs])t(?=[jsz]) _
    2.8 (?<=ch)t\b _
    3.4 (?<=C[aeiou])([klmnpst])\b(?<!\w{5}) \1\1

# For every language, where its own rules give nothing safe: a doubled letter, a letter that sounds
# or looks like the right one, or a like vowel.
fallbacks: |
  5 (?<=V)([bdfglmnprst])(?=V|\b)(?<!V[aeiou].)(?<!\w\we[nr]) \1\1
  5.5 (?<=[aeioulnr])d(?=V|\b) t
  5.5 (?<=[aeioulnr])t(?=V|\b) d
  5.5 (?<=V)p(?=V|\b) b
  5.5 (?<=V)v f
  6 \bb(?=V)|(?<=V)b(?=V) d p
  6 \bd(?=V) b t
  6 \bp(?=V) b
  6 \bt(?=V) d
  6 \bf(?=V) v
  6 \bv(?=V) f
  6 \bg(?=[aourl]) c
  6.5 \bm(?=V)|(?<=V)m\b n
  6.5 \bn(?=V)|(?<=V)n\b m
  6.5 (?<=V)([bdfglmnprstz])(?=V|\b) \1\1
  7 (?<!V)e(?!V|\b) i a
  7 (?<!V)i(?!V) e
  7 (?<!V)o(?!V) u
  7 (?<!V)u(?!V)(?<!qu) o
  7.5 (?<!V)a(?!V) e
  8 (?<=V)\b h
  8.5 (?<=\w)([bdfgklmnpstz])\b \1\1
  9 (?<=C)([aeou])(?=C) \1\1 \1h
  10 (?<=V)([bdfgklmnprst])\1?\b \1\1e
  11 (?<=V)([lmnr])\b \1h
