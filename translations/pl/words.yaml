# Translated from the English by a model. No native speaker has checked it.
words:
  language: pl
  numbers: 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12
answers:
  "yes": tak, no tak, ok, okej, dobrze, dobra, no dobra, jasne, pewnie, oczywiście, zgoda, zrób to
  "no": nie, no nie, anuluj, nieważne, nie trzeba, żaden, żadn(a|e|ego|ej|ą)
  thanks: dziękuję( bardzo|), dzięki
  all: wszystk(o|ie), oba, obie, obydw(a|ie), oboje
  first: pierwsz(y|a|e|ą|ego|ej|ym)
  second: drug(i|a|ie|ą|iego|iej|im)
  third: trzec(i|ia|ie|ią|iego|iej|im)
  fourth: czwart(y|a|e|ą|ego|ej|ym)
  fifth: piąt(y|a|e|ą|ego|ej|ym)
  small: ten, ta, to, te, tę, tą, w, we, na, z, ze, przy, proszę, poproszę
