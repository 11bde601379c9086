panel:
  activity:
    all: All commands
    today: Today
    filters: Filters
    clear: Clear the filters
    outcome: Outcome
    any_outcome: Any
    requester: Asked by
    anyone: Anyone
    from: From
    to: To
    older: Show older
    running: Still running
    commands: "{count, plural, one {# command} other {# commands}}"
    commands_troubled: "{troubled} of {count} commands went wrong"
    its_runs: All its runs
    imported: Imported
    imported_note: These commands were imported. This hub saw none of them.
    only_imported: All that this hub has so far was imported.
    gaps: "{count, plural, one {# gap} other {# gaps}} in what the hub saw"
    gap: "From {from} to {to}"
    gap_open: "Since {from}"
    gap_why:
      stopped: The hub was not running.
      away: Home Assistant was away.
      paused: The hub was paused.
      storage: The disk could not be written, so some calls were not kept.
      too_large: A call went to a group of more than 1,000 devices.
  automations:
    title: Automations
    search: Search automations
    none: No automation has run yet. Each one appears here once it has.
    no_runs: No recent run
    troubled: "{count, plural, one {# run} other {# runs}} went wrong"
    well: "{count, plural, one {# run} other {# runs}} went well"
    running: "{count} still running"
    commands: All its commands
    kept: Only recent runs are counted. Those that went well are forgotten when the hub restarts.
  data:
    title: Your data
    spreadsheet: Spreadsheet
    spreadsheet_help: Every command. To pick some, use the filters under Activity.
    export: Export
    export_help: History and memory, without people, tokens or settings.
    import: Import
    import_help: Adds another hub's export. It moves no device.
    bad_file: "Nothing was imported, since this is no complete export ({detail})."
    show_imported: Show imported commands
    redact_title: Erase words
    redact_help: Takes a name or any other text out of the history and the hub's memory. Backups and exports keep it.
    text: Text to erase
    redact: Erase
    redact_receipt: Erase its words…
    sure_title: Erase for good?
    sure: "This erases the words of {what}. The history keeps only when something happened."
    sure_more: "This erases the words of {what}, and of more. The history keeps only when something happened."
    sure_nothing: Nothing that you may read has this text. It may still be in what others have said to the hub.
    count:
      receipts: "{count, plural, one {# command} other {# commands}}"
      entries: "{count, plural, one {# ledger entry} other {# ledger entries}}"
      memories: "{count, plural, one {# memory} other {# memories}}"
    done: "Erased: {what}."
    not_found: Nothing had this text.
    under_way: Some of it is still under way. Wait for its end, or cancel it.
    in_household: The settings still have this text, perhaps as a name. Remove it there, and erase again.
  transfer:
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
