# What can be said to the hub's own questions, in a language that only Home Assistant's parser understands.
# Lists are written as in words.yaml. A language with no translation is asked in English, and answers with these.
answers:
  "yes": yes, yeah, ok, okay, sure, do it
  "no": no, cancel, never mind, neither, none
  thanks: thanks, thank you
  all: all, both, all of them
  first: first
  second: second
  third: third
  fourth: fourth
  fifth: fifth
  # They add nothing to an answer: "the one in the kitchen, please".
  small: the, one, in, please
