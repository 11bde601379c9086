# Translated from the English by a model. No native speaker has checked it.
words:
  language: sv
  numbers: noll, en, två, tre, fyra, fem, sex, sju, åtta, nio, tio, elva, tolv
answers:
  "yes": ja, japp, jo, javisst, ok, okej, visst, gärna, absolut, gör det
  "no": nej, nä, nix, avbryt, glöm det, strunt samma, ingen, inget, inga, ingendera
  thanks: tack( så mycket|)
  all: alla, allt, allihop, båda( två|), bägge
  first: först(a|e)
  second: andr(a|e)
  third: tredje
  fourth: fjärde
  fifth: femte
  small: den, det, de, dem, där, i, på, vid, snälla, är du snäll
