risk: routine
within: 10
wide: false
commands:
  install:
    feature: 1
    params:
      version: { type: string, keep: text, max: 100, feature: 2 }
      backup: { type: boolean, feature: 8 }
    # "off" would not do: it also says that the update was skipped.
    expect: { installed_version: { is: [$version, "@latest_version"] } }
    # Firmware takes this long over Zigbee, and cannot be taken back.
    within: 7200
    risk: external
  skip: { property: skipped, expect: { state: off }, repeat: false }
  clear_skipped: { property: skipped, expect: { skipped_version: null } }
