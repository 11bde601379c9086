seeing:
  account: "According to {source}, as the model sees it: {answer}"
  no_camera: I cannot find a camera for that.
  no_model: "I would need a vision model to look at {source}, and there is none"
  no_picture: "I got no picture from {source}"
  withheld: "I looked at {source}, but the model spoke for a device. Ask me about the device itself"
  # Lists are written as under `words`.
  words:
    camera: camera, cam, webcam
    # At the start of a sentence.
    look: look (at|through|in|into|on|out|outside), check (the|my|our), describe
    see: see, seeing, show, showing, visible, happening, going on, what('s| is) on, is there, are there
    you_see: (do|can) you see
    # What is looked for, even if no camera is mentioned.
    sights: parcel, package, delivery, box, letter, mail, car, van, truck, bike, bicycle, bin, cat, dog, animal, visitor, someone, somebody, anyone, anybody, who('s| is), what('s| is) (at|in front of)
    # The words of one group stand for each other in a camera's name.
    spots: door, doorstep, doorbell, porch, entrance, entry / drive, driveway, carport / garden, yard, backyard, lawn / patio, terrace / gate / garage / street
    sides: front, back, side
    no_side: in front of
    # How a statement begins.
    told: there (is|are)
    # With one of these, the question is not about what a camera shows now.
    other: was, were, yesterday, where, where's, home, charging, charged, battery, locked, unlocked
