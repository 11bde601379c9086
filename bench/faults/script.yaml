# Checks and repeats as the integration amitfin/retry does by default: 7 tries, each skipped if the state is right
# already, with a look at once and after a grace of 0.2 s, and then a wait of 1, 2, 4, 8, 16 or 32 s.
check_and_repeat:
  mode: parallel
  max: 1000
  sequence:
    - repeat:
        count: 7
        sequence:
          - if: &is_right >-
              {{ shown is not none and is_state(entity, shown)
                 and ('brightness' not in params or is_state_attr(entity, 'brightness', params.brightness))
                 and (witness is none or (has_value(witness) and (states(witness) | float > above) == (shown == 'on'))) }}
            then: &done
              - event: study_answer
                event_data: { key: "{{ key }}", done: true }
              - stop: It is done.
          # A careful owner does not repeat to a gate that is on its way.
          - if: "{{ states(entity) != via }}"
            then:
              - action: "{{ action }}"
                target: { entity_id: "{{ entity }}" }
                data: "{{ params }}"
                continue_on_error: true
          - if: "{{ states(entity) != 'unavailable' }}"
            then:
              # With no state to expect, as for a button, a call to an available entity is not repeated.
              - if: "{{ shown is none }}"
                then: *done
              - if: *is_right
                then: *done
              - delay: "{{ grace }}"
              - if: *is_right
                then: *done
          - delay: "{{ 0 if repeat.last else 2 ** (repeat.index - 1) }}"
    - event: study_answer
      event_data: { key: "{{ key }}", done: false }
