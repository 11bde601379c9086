# The hub installs this as script.attest_hub_actuate, and fills in `routine`.
alias: "Attest Hub: actuate"
description: >-
  Sends a command through Attest Hub, and returns its receipt: `attention` is true if a person should look, and
  `message` says what happened. The hub installs this script, and undoes changes to it.
icon: mdi:check-decagram
mode: parallel
max: 200
fields:
  target:
    name: Target
    required: true
    selector: { target: {} }
  command:
    name: Command
    description: Named as the action is, such as turn_on or lock. In an area, light.turn_off reaches only lights.
    required: true
    selector: { text: {} }
  params:
    name: Parameters
    example: "brightness: 128"
    selector: { object: {} }
  wait_for_approval:
    name: Wait for approval
    description: Otherwise a guarded command returns at once, as held.
    selector: { boolean: {} }
variables:
  routine: {}
sequence:
  - variables:
      where: "{{ target if target is mapping else {'entity_id': target} }}"
      key: "k{{ context.id }}-{{ now().timestamp() }}-{{ range(100000) | random }}"
      running: >-
        {% set pulse = states.binary_sensor.attest_hub_running %}
        {{ pulse is not none and pulse.state == 'on' and (now() - pulse.last_reported).total_seconds() < 75 }}
  - if: "{{ running }}"
    then:
      - event: attest_hub_request
        event_data:
          key: "{{ key }}"
          target: "{{ where }}"
          command: "{{ command }}"
          params: "{{ params | default({}) }}"
          wait_for_approval: "{{ wait_for_approval | default(false) | bool }}"
      - wait_for_trigger:
          - trigger: event
            event_type: attest_hub_receipt
            event_data: { key: "{{ key }}" }
          - trigger: state
            entity_id: binary_sensor.attest_hub_running
            from: "on"
        timeout: 400
      # The hub may have sent it before it went, so it is not sent again from here.
      - variables:
          receipt: >-
            {{ wait.trigger.event.data.receipt if wait.trigger and wait.trigger.platform == 'event' else
               {'state': 'uncertain', 'reason': 'hub_lost', 'final': true, 'attention': true,
                'message': 'Attest Hub did not answer.'} }}
      - stop: The hub has answered.
        response_variable: receipt

  - variables:
      name: "{{ command.split('.')[-1] }}"
      reached: >-
        {% macro each(key, returns) %}{% do returns([where.get(key, [])] | flatten) %}{% endmacro %}
        {% set given = each | as_function %}
        {% set floors = given('floor_id') | map('floor_areas') | flatten %}
        {% set labels = given('label_id') %}
        {% set areas = given('area_id') + floors + labels | map('label_areas') | flatten %}
        {% set devices = given('device_id') + labels | map('label_devices') | flatten %}
        {% set found = areas | map('area_entities') | flatten + devices | map('device_entities') | flatten
           + labels | map('label_entities') | flatten %}
        {% set kind = command.split('.')[0] ~ '\\.' if '.' in command else '' %}
        {{ (given('entity_id') + found | select('match', kind) | select('in', routine.wide) | list) | unique | list }}
      # Home Assistant would add a target among the parameters to the one that was checked.
      strays: "{{ params | default({}) | select('match', '(entity|device|area|floor|label)_id$') | list }}"
      sent: >-
        {{ [] if strays or params | default({}) is not mapping else
           routine.groups | selectattr('commands', 'contains', name) | map(attribute='devices') | flatten
           | select('in', reached) | list }}
  - repeat:
      for_each: "{{ sent }}"
      sequence:
        - action: "{{ repeat.item.split('.')[0] }}.{{ name }}"
          target: { entity_id: "{{ repeat.item }}" }
          data: "{{ params | default({}) }}"
          continue_on_error: true
  - variables:
      receipt:
        state: "{{ 'uncertain' if sent else 'refused' }}"
        reason: hub_down
        final: true
        attention: true
        sent: "{{ sent }}"
        message: >-
          {{ 'Attest Hub is down. The command was sent directly, and was not checked.' if sent else
             'Attest Hub is down, and only routine commands are sent without it.' }}
  - stop: The hub is down.
    response_variable: receipt
