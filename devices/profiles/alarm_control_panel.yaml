risk: guarded
# An exit delay can take minutes.
within: 130
wide: false
commands:
  alarm_disarm:
    property: mode
    params: &code
      code: { type: string, max: 64, secret: true }
    expect: { state: disarmed }
    via: [disarming]
    within: 15
  alarm_arm_away:
    feature: 2
    property: mode
    params: *code
    expect: { state: armed_away }
    via: &arming [arming, pending]
    # A panel may count each send as a try at its code.
    repeat: false
    risk: routine
    reserve: true
    # Arming anew would silence it.
    guarded_from: [triggered, pending]
  alarm_arm_vacation:
    feature: 32
    property: mode
    params: *code
    expect: { state: armed_vacation }
    via: *arming
    repeat: false
    risk: routine
    guarded_from: [triggered, pending]
  alarm_arm_home:
    feature: 1
    property: mode
    params: *code
    expect: { state: armed_home }
    via: *arming
    repeat: false
    risk: routine
    # From a fuller mode, it disarms a part of the house.
    guarded_from: &fuller [armed_away, armed_vacation, arming, triggered, pending]
  alarm_arm_night:
    feature: 4
    property: mode
    params: *code
    expect: { state: armed_night }
    via: *arming
    repeat: false
    risk: routine
    guarded_from: *fuller
  alarm_arm_custom_bypass:
    feature: 16
    property: mode
    params: *code
    expect: { state: armed_custom_bypass }
    via: *arming
    repeat: false
    risk: routine
    guarded_from: *fuller
  alarm_trigger:
    feature: 8
    property: mode
    params: *code
    expect: { state: triggered }
    via: [pending]
    repeat: false
