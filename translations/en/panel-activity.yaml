panel:
  history:
    title: History
    outcome: Outcome
    any_outcome: Any outcome
    requester: Asked by
    anyone: Anyone
    until: Until
    gap: "Not watching from {from} to {to}."
    gap_open: "Not watching since {from}."
    gap_why:
      stopped: The hub was not running.
      away: Home Assistant was away.
      paused: The hub was paused.
      storage: The disk could not be written, so some calls were not kept.
      too_large: A call went to a group of more than 1,000 devices.
    newer: Newer
    older: Older
    imported: Imported
    imported_note: This is another ledger's word. This hub saw none of it.
  transfer:
    title: Export
    help: The spreadsheet holds every receipt that the filters above pick.
    help_owner: An export holds all history and the beliefs that you may read. It carries no people, tokens or policy.
    csv: Download CSV
    export: Export all
    import: Import…
    busy: This can take a few minutes…
    exported: "Exported. Entries: {entries}, receipts: {receipts}, beliefs: {beliefs}."
    added: "Added. Entries: {entries}, receipts: {receipts}, beliefs: {beliefs}."
    known: "Known already. Entries: {entries}, receipts: {receipts}, beliefs: {beliefs}."
    left_out_title: Left out
    not_exported: Left out by the export
    left_out:
      people: People and programs, with their roles
      tokens: Tokens
      grants: Grants
      tools: Granted tools, with their credentials
      rules: Other rules and settings
      authority_entries: Entries on policy, tools and the ledger's upkeep
      replay_entries: Entries that serve only a replay
      damaged_entries: Entries that are lost or cannot be read
      damaged_parts: Stretches of receipts, watched calls or beliefs that cannot be read
      dropped_entries: Entries that the size cap has dropped
      redacted_words: The words of redacted entries
      unfinished_receipts: Receipts that have not ended
      watched_calls: Watched calls that needed no attention
      others_transcripts: What others said to the hub
      others_memory: What others keep in their own memory
      superseded_beliefs: Statements that newer ones replaced
      verdicts: The arbiter's verdicts, and corrections
      reliability: Records of how reliable a source is
      transcripts: The words of transcripts
      too_old: What is older than all that the size cap has kept
      altered_receipts: Receipts that differ from their entries
      lapsed_beliefs: Working memory that is over a week old
      codes: Statements that hold a code
      causes: Causes that statements gave
      taken_ids: Statements whose id is in use
      no_room: Statements that memory has no room for
