# Translated from the English by a model. No native speaker has checked it.
words:
  language: pt
  numbers: 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12
answers:
  "yes": sim, ok, claro, claro que sim, pode, pode ser, pode sim, com certeza, tá bom, está bem
  "no": não, cancel(a|ar|e), deixa (pra|para) lá, esquece, nenhum(a|), nenhum dos dois, nenhuma das duas, não precisa, melhor não
  thanks: "(muito |)obrigad(o|a), valeu"
  all: tudo, todos, todas, ambos, ambas, os dois, as duas
  first: primeir(o|a)
  second: segund(o|a)
  third: terceir(o|a)
  # "Quarto" is also the bedroom, and must not pick the fourth device.
  fourth: quarta, (número |)quatro
  fifth: quint(o|a)
  small: o, a, os, as, de, do, da, dos, das, em, no, na, aquele, aquela, esse, essa, por favor
