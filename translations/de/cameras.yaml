seeing:
  account: "Laut {source}, wie das Modell es sieht: {answer}"
  no_camera: Dafür finde ich keine Kamera.
  no_model: "Für einen Blick auf {source} bräuchte ich ein Modell, das Bilder versteht, und es gibt keines"
  no_picture: "Von {source} kam kein Bild"
  withheld: "Ich habe {source} angesehen, aber das Modell sprach für ein Gerät. Frag mich nach dem Gerät selbst"
  words:
    camera: kamera, cam, webcam
    look: (schau|guck|sieh)( mal| bitte|) (auf|durch|in|vor|nach), beschreib, prüf (die|meine|unsere)
    see: sieht, sehen, zeigt, sichtbar, passiert, los, was ist auf, gibt es
    you_see: siehst du, kannst du sehen, erkennst du
    sights: paket, päckchen, lieferung, karton, brief, post, auto, lieferwagen, fahrrad, mülltonne, katze, hund, tier, besuch, jemand, wer (ist|steht), was (ist|liegt|steht) vor
    spots: tür, haustür, eingang, eingangstür, klingel, türklingel, veranda / einfahrt, auffahrt, carport / garten, hof, rasen / terrasse / tor / garage / straße
    sides: vorder, hinter, seitlich
    no_side: hinter (der|dem)
    told: (da|es) (ist|liegt|steht|gibt)
    other: war, waren, gestern, wo, zu hause, zuhause, daheim, geladen, akku, abgeschlossen
