risk: routine
within: 5
commands:
  set_datetime:
    property: value
    some_params: true
    params:
      datetime:
        {
          type: string,
          pattern: '^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$',
          needs: { has_date: [true], has_time: [true] },
        }
      date: { type: string, pattern: '^\d{4}-\d\d-\d\d$', needs: { has_time: [false] } }
      time: { type: string, pattern: '^\d\d:\d\d:\d\d$', needs: { has_date: [false] } }
      timestamp: { type: number, min: 0, needs: { has_date: [true], has_time: [true] } }
    expect:
      state: [$datetime, $date, $time]
      timestamp: { is: $timestamp, tolerance: 1 }
