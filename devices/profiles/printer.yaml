risk: routine
within: 30
# Someone may come with paper long after the job has stalled.
settle: 3600
wide: false
commands:
  print:
    params:
      text: { type: string, keep: text, max: 50000, exclusive: content }
      document: { type: string, keep: text, max: 100, exclusive: content }
      format: { type: string, keep: text, max: 100 }
      pages: { type: integer, min: 1, max: 1000000 }
      copies: { type: integer, min: 1, max: max_copies }
    routine_pages: 10
    job:
      done: [completed]
      via: [pending, held, processing, stopped]
      faults: [canceled, aborted]
      lasts: 1800
  cancel_job:
    expect: { own_jobs: { is: 0 } }
    stop: true
