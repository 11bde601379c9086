# The hub installs this as script.attest_hub_actuate. It fills in `texts` and the names of the actions' fields.
# Nothing in it depends on the house, since Home Assistant loses the calls to a script while it reloads that.
alias: "Attest Hub: actuate"
description: >-
  Sends a command through Attest Hub, and returns its receipt: `attention` is true if a person should look, and
  `message` says what happened. The hub installs this script, and undoes changes to it.
icon: mdi:check-decagram
mode: parallel
max: 1000
fields:
  target:
    name: Target
    required: true
    selector: { target: {} }
  command:
    name: Command
    description: The action, such as light.turn_off, or just its name, such as lock.
    required: true
    selector: { text: {} }
  params:
    name: Parameters
    example: "brightness: 128"
    selector: { object: {} }
  within:
    name: Keep trying for
    description: Through misses, an offline device and restarts.
    selector: &duration { duration: { enable_day: true } }
  after:
    name: Start after
    selector: *duration
  at:
    name: Start at
    description: The next time that the clock shows this. In YAML, it can have a date too.
    selector: { time: {} }
  for:
    name: End after
    description: Off after on, closed after open, and otherwise the value from before.
    selector: *duration
  until:
    name: End at
    description: The first time after the start that the clock shows this. In YAML, it can have a date too.
    selector: { time: {} }
  then:
    name: End with
    description: Another command to end with.
    example: "{ command: turn_on, params: { brightness: 20 } }"
    selector: { object: {} }
  hold:
    name: Hold
    description: Until the end, undo what automations do to it. A person's switch still wins.
    selector: { boolean: {} }
  wait_for_approval:
    name: Wait for approval
    description: Otherwise a guarded command returns at once, as held.
    selector: { boolean: {} }
variables:
  texts: {}
sequence:
  - alias: Read the call
    variables:
      # What was not given is undefined, or one of Home Assistant's functions, and both are callable.
      # A date that YAML has read must become text, or the whole mapping would.
      call: >-
        {% macro keep(all, returns) %}
          {% set kept = namespace(pairs=[]) %}
          {% for name, one in all.items() if one is not callable %}
            {% set kept.pairs = kept.pairs + [(name, one | string if one.isoformat is defined else one)] %}
          {% endfor %}
          {% do returns(dict(kept.pairs)) %}
        {% endmacro %}
        {% set given = keep | as_function %}
        {% set named = target if target is mapping else {'entity_id': target} %}
        {% set beside = {'entity_id': entity_id, 'device_id': device_id, 'area_id': area_id, 'floor_id': floor_id,
                         'label_id': label_id, 'exclude': exclude} %}
        {% set flat = given({FIELDS}).items() | rejectattr(0, 'eq', none if action is defined else 'command') %}
        {% set nested = params | default({}) or {} %}
        {{ {'target': dict(given(named), **given(beside)),
            'command': action | default(command) | default(none),
            'params': given(dict(flat | list + nested.items() | list)) if nested is mapping else nested,
            'goal': given({'within': within, 'after': after, 'at': at, 'for': for, 'until': until, 'then': then,
                           'hold': hold})} }}
      key: "k{{ context.id }}-{{ now().timestamp() }}-{{ range(100000) | random }}"
      called_at: "{{ now().timestamp() }}"
      # A hub that was away has not heard which automation this is.
      caller: >-
        {% set found = states.automation | selectattr('context', 'eq', context) | first | default(none) %}
        {{ {'id': found.entity_id, 'name': found.name} if found else none }}
      # In seconds. One that cannot be read counts as -1.
      durations: >-
        {% macro read(given, returns) %}
          {% set clock = (given | string).split(', ')[-1].split(':') | map('float', -1) | list + [0] %}
          {% if given is mapping %}
            {% set units = {'days': 86400, 'hours': 3600, 'minutes': 60, 'seconds': 1, 'milliseconds': 0.001} %}
            {% set total = namespace(seconds=0) %}
            {% for unit, count in given.items() %}
              {% set total.seconds = total.seconds + count | float(-1) * units.get(unit, -1) %}
            {% endfor %}
            {% do returns(total.seconds if given else -1) %}
          {% elif clock | count > 2 %}
            {% set days = given.split(' day')[0] | int(0) if given is string and ' day' in given else 0 %}
            {% do returns(days * 86400 + clock[0] * 3600 + clock[1] * 60 + clock[2]) %}
          {% else %}
            {% do returns(given | float(-1)) %}
          {% endif %}
        {% endmacro %}
        {% set seconds = read | as_function %}
        {{ {'within': seconds(call.goal.get('within') or 0), 'after': seconds(call.goal.get('after', 0))} }}
      starts_later: "{{ durations.after != 0 or 'at' in call.goal }}"
      # Only the hub can keep these, so the command is never sent without it.
      needs_hub: >-
        {{ starts_later or 'for' in call.goal or 'until' in call.goal or durations.within < 0
           or call.goal.get('then') not in [none, '', {}] or (call.goal.get('hold') or false) | bool(true) }}
      patience: "{{ durations.within - 1 if durations.within > 0 else 10 if needs_hub else 0 }}"
      running: &running >-
        {% set pulse = states.binary_sensor.attest_hub_running %}
        {{ pulse is not none and pulse.state == 'on' and (now() - pulse.last_reported).total_seconds() < 75 }}
      handed_over: false

  - alias: Find what it reaches, in case the hub is away
    variables:
      action_name: "{{ (call.command | string | trim | lower).split('.')[-2:] }}"
      in_domain: >-
        {% set domain = action_name[0] if action_name | count > 1 and action_name[0] != 'homeassistant' else '' %}
        {{ '^' ~ (domain ~ '[.]' if domain is match('[a-z_]+$') else '$' if domain else '') }}
      meant: >-
        {% macro ids(where, key, returns) %}
          {% set all = [where.get(key) or []] | flatten | join(',') %}
          {% do returns(all.split(',') | map('trim') | reject('in', ['', 'none']) | list) %}
        {% endmacro %}
        {% set given = ids | as_function %}
        {% macro places(where, returns) %}
          {% set labels = given(where, 'label_id') %}
          {% set areas = given(where, 'area_id') + given(where, 'floor_id') | map('floor_areas') | flatten
             + labels | map('label_areas') | flatten %}
          {% set devices = given(where, 'device_id') + labels | map('label_devices') | flatten %}
          {% do returns(areas | map('area_entities') | flatten + devices | map('device_entities') | flatten
             + labels | map('label_entities') | flatten) %}
        {% endmacro %}
        {% set placed = places | as_function %}
        {% set has_places = call.target | reject('eq', 'entity_id') | list | count > 0 %}
        {% if running and patience <= 0 %}
          {{ {'named': [], 'placed': [], 'excluded': []} }}
        {% else %}
          {% set named = given(call.target, 'entity_id') | map('lower') | list %}
          {% set but = call.target.exclude if call.target.exclude is mapping else {} %}
          {% set spared = given(but, 'entity_id') | map('lower') | list %}
          {% set all = states | selectattr('domain', 'eq', action_name[0]) | rejectattr('attributes.entity_id', 'defined')
             | rejectattr('attributes.group_entities', 'defined') | map(attribute='entity_id') | list
             if 'all' in named and in_domain != '^' else [] %}
          {{ {'named': named + all, 'placed': placed(call.target) if has_places else [],
              'excluded': spared + expand(spared) | map(attribute='entity_id') | list + placed(but) if but else []} }}
        {% endif %}
      # Whoever changes one of them during the wait wins. A device that comes online or arrives has not been changed.
      before: >-
        {% set ids = meant.named + expand(meant.named) | map(attribute='entity_id') | list + meant.placed %}
        {% set steady = [] if starts_later else ids | select('match', in_domain) | unique | select('has_value')
           | reject('is_state', ['opening', 'closing', 'locking', 'unlocking']) | list %}
        {{ zip(steady, steady | map('states')) | map('list') | list }}

  # The hub knows a request by its key, so handing it over again sends nothing twice.
  - alias: Hand it over, and again whenever the hub has been away
    repeat:
      sequence:
        - variables:
            running: *running
            changed: &changed >-
              {% set found = namespace(ids=[]) %}
              {% for id, state in before if has_value(id) and not is_state(id, state) %}
                {% set found.ids = found.ids + [id] %}
              {% endfor %}
              {{ found.ids }}
        - if: "{{ running }}"
          then:
            - variables: { handed_over: true }
            - event: attest_hub_request
              event_data:
                key: "{{ key }}"
                target: "{{ call.target }}"
                command: "{{ call.command }}"
                params: "{{ call.params }}"
                goal: "{{ call.goal }}"
                wait_for_approval: "{{ wait_for_approval | default(false) | bool(false) }}"
                automation: "{{ caller }}"
                called_at: "{{ called_at }}"
                time_zone: "{{ now().tzinfo }}"
                waited: "{{ 0 if repeat.first else [now().timestamp() - called_at, 0] | max | round(3) }}"
                changed: "{{ changed }}"
            - wait_for_trigger: &news
                - trigger: event
                  event_type: attest_hub_receipt
                  event_data: { key: "{{ key }}" }
                - trigger: state
                  entity_id: binary_sensor.attest_hub_running
              timeout: 400
          else:
            # A hub that has been gone for three minutes is not just restarting.
            - wait_for_trigger: *news
              timeout: >-
                {% set pulse = states.binary_sensor.attest_hub_running %}
                {% set gone_at = pulse.last_reported.timestamp() if pulse is not none else called_at %}
                {{ [[called_at + patience, gone_at + 180] | min - now().timestamp(), 0] | max | round(3) }}
        - if: "{{ wait.completed and wait.trigger.platform == 'event' }}"
          then:
            - variables: { receipt: "{{ wait.trigger.event.data.receipt }}" }
            - stop: The hub has answered.
              response_variable: receipt
      until: "{{ not wait.completed or repeat.index >= 100 }}"

  - variables: { routine: { groups: [], wide: [], plain_groups: [] } }
  - if: "{{ has_value('script.attest_hub_routine') }}"
    then:
      - action: script.attest_hub_routine
        response_variable: routine

  - alias: Without the hub, send only what is routine
    variables:
      changed: *changed
      # A group is sent to as one, unless a member is to be spared or Home Assistant's action takes no such group.
      reached: >-
        {% set groups = meant.named | select('in', routine.plain_groups)
           | select('match', '' if meant.excluded or changed else 'group[.]') | list %}
        {% set found = meant.named | reject('in', groups) | list + expand(groups) | map(attribute='entity_id') | list
           + meant.placed | select('in', routine.wide) | list %}
        {{ found | select('match', in_domain) | reject('in', meant.excluded) | unique | list }}
      # Home Assistant would add a target among the parameters to the one that was checked.
      malformed: >-
        {% set target_key = '(entity|device|area|floor|label)_id$' %}
        {% set but = call.target.get('exclude') or {} %}
        {{ call.params is not mapping or call.params | select('match', target_key) | list | count > 0
           or but is not mapping or but | reject('match', target_key) | list | count > 0 }}
      # If the hub had it, it may have sent it before it went.
      sent: >-
        {{ [] if handed_over or needs_hub or malformed else
           routine.groups | selectattr('commands', 'contains', action_name[-1]) | map(attribute='devices') | flatten
           | select('in', reached) | reject('in', changed) | list }}
      receipt:
        state: "{{ 'uncertain' if sent or handed_over else 'refused' }}"
        reason: "{{ 'hub_lost' if handed_over else 'hub_down' }}"
        final: true
        attention: true
        sent: "{{ sent }}"
        message: >-
          {{ texts.lost if handed_over else texts.sent if sent else texts.goal if needs_hub else
             texts.changed if changed | select('in', reached) | list else texts.not_routine }}
  - repeat:
      for_each: "{{ sent }}"
      sequence:
        - action: "{{ repeat.item.split('.')[0] }}.{{ action_name[-1] }}"
          target: { entity_id: "{{ repeat.item }}" }
          data: "{{ call.params }}"
          continue_on_error: true
  # Most automations never look at the receipt, and nobody else knows of this goal.
  - if: "{{ needs_hub or durations.within > 0 }}"
    then:
      - action: persistent_notification.create
        data:
          notification_id: "attest_hub_goal_{{ md5([call.target, call.command] | string) }}"
          title: "{{ texts.title }}"
          message: >-
            {{ receipt.message }} `{{ (caller.name ~ ': ' if caller else '') | replace('`', '') }}{{
            action_name | join('.') }} {{ reached[:10] | join(', ') }}`
  - stop: The hub is away.
    response_variable: receipt
