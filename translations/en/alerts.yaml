restored:
  title: Attest Hub was restored from a backup
  message: Routine commands go on. Standing grants allow nothing until an owner confirms them in the Attest Hub panel.

alert:
  opened: "{count, plural, one {{names} is not doing what it is told} other {# devices are not doing what they are told}}"
  reminded: "{names} has still not been put right"
  recovered: "{count, plural, one {{names} has been put right} other {# devices have been put right}}"
  dismissed: "The warning about {names} has been withdrawn"
  line: "{by}: “{asked}”. {message}"
  back: "{name} is back, but has not done it: it is {shown}."
  reached: "Attest Hub has seen the state that was asked for: {names}."
  retry: Try again
  dismiss: I have dealt with it
  channel: Attest Hub alerts

entity:
  pending_approvals: Pending approvals
  problem: Problem
  ledger_head: Ledger head
  outcome: Failure or correction

phone:
  title: Approval needed
  channel: Approvals
  conflict: { approve: "Yes", deny: "No" }
  approve: Approve
  deny: Deny
