risk: routine
within: 15
wide: false
commands:
  add_item:
    feature: 1
    params:
      item: &item { type: string, keep: text, min: 1, max: 1000, required: true }
      due_date: &date { type: string, pattern: '^\d{4}-\d\d-\d\d$', feature: 16, exclusive: due }
      due_datetime: &time { type: string, keep: text, feature: 32, exclusive: due }
      description: &description { type: string, keep: text, feature: 64 }
    expect:
      items: { list: gains, item: { summary: $item } }
  update_item:
    feature: 4
    params:
      item: *item
      status: { type: string, options: [needs_action, completed] }
      rename: { type: string, keep: text, min: 1, max: 1000 }
      due_date: *date
      due_datetime: *time
      description: *description
    expect:
      items: { list: has, item: { summary: [$rename, $item], status: $status } }
      # The hub follows only the names and the status of items.
      due: { unseen: [$due_date, $due_datetime, $description] }
  remove_item:
    feature: 2
    params: { item: *item }
    expect:
      items: { list: loses, item: { summary: $item } }
    risk: external
  remove_completed_items:
    feature: 2
    expect:
      items: { list: lacks, item: { status: completed } }
    risk: external
