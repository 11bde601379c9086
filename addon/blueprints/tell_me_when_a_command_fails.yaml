blueprint:
  name: "Attest Hub: tell me when a command fails"
  description: >-
    Runs once when a device, or a whole gateway, stops doing what it is told, and once when it works again. Your
    actions can use `title` and `message`. Version 1.
  domain: automation
  input:
    actions:
      name: What to do
      description: Such as a notification to your phone, with {{ title }} and {{ message }} as its texts.
      selector: { action: {} }
    recoveries:
      name: Also when it works again
      default: true
      selector: { boolean: {} }

mode: queued
triggers:
  - trigger: event
    event_type: attest_hub_incident
variables:
  recoveries: !input recoveries
  title: "{{ trigger.event.data.title }}"
  message: "{{ trigger.event.data.message }}"
conditions: "{{ trigger.event.data.event == 'opened' or recoveries }}"
actions: !input actions
