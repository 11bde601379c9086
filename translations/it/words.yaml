# Translated from the English by a model. No native speaker has checked it.
words:
  language: it
  numbers: zero, un, due, tre, quattro, cinque, sei, sette, otto, nove, dieci, undici, dodici
answers:
  "yes": sì, ok, okay, certo, certamente, va bene, d accordo, volentieri, fallo, fai pure, procedi
  "no": no, annulla, lascia (stare|perdere), nessun(o|a)( dei due| delle due|), non importa, niente
  thanks: grazie( mille| tante|), ti ringrazio
  all: tutt(o|i|e), entramb(i|e), tutt(i|e) e due
  first: prim(o|a)
  second: second(o|a)
  third: terz(o|a)
  fourth: quart(o|a)
  fifth: quint(o|a)
  small: il, lo, la, i, gli, le, l, in, nel(lo|la|l|), di, del(lo|la|l|), a, al(lo|la|l|), quell(o|a|i|e), per (favore|piacere|cortesia)
