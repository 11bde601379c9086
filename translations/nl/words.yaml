# Translated from the English by a model. No native speaker has checked it.
words:
  language: nl
  numbers: nul, één, twee, drie, vier, vijf, zes, zeven, acht, negen, tien, elf, twaalf
answers:
  "yes": ja, jazeker, jawel, ok, oké, okay, (is |)goed, prima, zeker, natuurlijk, graag, doe (maar|het)
  "no": nee, neen, annule(er|ren), laat maar( zitten|), geen( van beide| van beiden|), hoeft niet, liever niet
  thanks: bedankt, dank (je|u)( wel|), dankjewel, dankuwel, dank
  all: alle(s|maal|), allebei, beide(n|), alle twee
  first: eerste
  second: tweede
  third: derde
  fourth: vierde
  fifth: vijfde
  small: de, het, die, dat, in, op, van, hoor, alsjeblieft, alstublieft
