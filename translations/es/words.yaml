# Translated from the English by a model. No native speaker has checked it.
words:
  language: es
  numbers: cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce
answers:
  "yes": sí, vale, ok, claro, claro que sí, de acuerdo, por supuesto, adelante, hazlo, dale
  "no": no, cancela(r|), déjalo, olvídalo, ningun(o|a), ningun(o|a) de (los|las) dos, mejor no, no hace falta
  thanks: "(muchas |)gracias"
  all: todo, todos, todas, ambos, ambas, (los|las) dos
  first: primer(o|a|)
  second: segund(o|a)
  third: tercer(o|a|)
  # "Cuarto" is also a room, and must not pick the fourth device.
  fourth: cuarta, (número |)cuatro
  fifth: quint(o|a)
  small: el, la, los, las, de, del, en, ese, esa, por favor
