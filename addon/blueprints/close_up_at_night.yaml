blueprint:
  name: "Attest Hub: close up at night and report what stayed open"
  description: >-
    Locks and closes what you choose, checks each one, and runs your actions only if one needs a person. They
    can use `message`, and the list `stayed_open`. A garage or gate that is open waits for approval, unless an owner
    always allows this automation to close it. Version 2.
  domain: automation
  input:
    at:
      name: Time
      default: "23:00:00"
      selector: { time: {} }
    entities:
      name: Locks and covers
      selector:
        entity:
          multiple: true
          filter: { domain: [lock, cover] }
    actions:
      name: What to do if something stayed open
      description: Such as a notification to your phone, with {{ message }} as its text.
      selector: { action: {} }

triggers:
  - trigger: time
    at: !input at
variables:
  entities: !input entities
actions:
  - variables: { stayed_open: [], messages: [] }
  - repeat:
      # Locks first, so that they do not wait for a garage's approval. Nobody is woken to approve closing a closed one.
      for_each: >-
        {{ entities | select('match', 'lock') | list
           + entities | select('match', 'cover') | reject('is_state', 'closed') | list }}
      sequence:
        - action: script.attest_hub_actuate
          data:
            target: { entity_id: "{{ repeat.item }}" }
            command: "{{ 'lock' if repeat.item is match('lock') else 'close_cover' }}"
            wait_for_approval: true
          response_variable: receipt
        - if: "{{ receipt.attention }}"
          then:
            - variables:
                stayed_open: "{{ stayed_open + [repeat.item] }}"
                messages: "{{ messages + [receipt.message] }}"
  - condition: "{{ stayed_open | count > 0 }}"
  - variables:
      message: "{{ messages | join(' ') }}"
  - sequence: !input actions
