blueprint:
  name: "Attest Hub: tell me when a command fails"
  description: >-
    Runs for each failure of an important device, at most once a week for all other failures, and again when they
    have been put right. Your actions can use `title` and `message`. Version 2.
  domain: automation
  input:
    actions:
      name: What to do
      description: Such as a notification to your phone, with {{ title }} and {{ message }} as its texts.
      selector: { action: {} }
    recoveries:
      name: Also when it has been put right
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
