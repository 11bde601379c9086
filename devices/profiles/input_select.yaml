risk: routine
within: 10
commands:
  select_option:
    property: option
    params:
      option: { type: string, options: options, required: true }
    expect: { state: $option }
steps:
  select_next:
    { step: select_option, param: option, direction: up, params: &cycle { cycle: { type: boolean } } }
  select_previous: { step: select_option, param: option, direction: down, params: *cycle }
  select_first: { step: select_option, param: option, direction: first }
  select_last: { step: select_option, param: option, direction: last }
