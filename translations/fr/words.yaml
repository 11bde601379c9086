# Translated from the English by a model. No native speaker has checked it.
words:
  language: fr
  numbers: zéro, un, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze
answers:
  "yes": oui, ouais, ok, d’accord, bien sûr, volontiers, vas-y, allez-y, fais-le, je veux bien
  "no": non, annule(r|z|), laisse(z|) tomber, aucun(e|), pas la peine
  thanks: merci( beaucoup| bien|)
  all: tout, tous, toutes, (tous |toutes |)les deux
  first: premier, première
  second: deuxième, second(e|)
  third: troisième
  fourth: quatrième
  fifth: cinquième
  small: le, la, les, l, de, du, des, d, dans, à, au, celui, celle, ceux, celles, s’il (te|vous) plaît
