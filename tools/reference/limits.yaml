# The rows of docs/reference/limits.md. Each names a file under src/, and {NAME} stands for a constant in it.

Commands:
  A request: [operations/requests.ts, "{MAX_PAYLOAD_BYTES}, nested {MAX_NESTING} deep"]
  A request's id: [kernel/commands/intake.ts, "Remembered for {ID_KEPT_MS}"]
  Devices in one request: [kernel/devices/members.ts, "{MAX_MEMBERS}"]
  Sends of one command: [kernel/commands/command.ts, "{MAX_ATTEMPTS}"]
  One requester in one device's queue:
    [kernel/commands/dispatcher.ts, "{MAX_QUEUED} requests, besides a stop or a lock"]
  Waiting for a gateway:
    [kernel/commands/expiry.ts, "{LONGEST_PACED_MS}, which the default expiry does not count"]
  Waiting for approval: [model/approval.ts, "{APPROVAL_MS}"]
  Requests for approval:
    [kernel/commands/approvals.ts, "{MAX_PENDING} of one requester. A denial stands for {DENIAL_MS}."]
  Approvals sent to phones:
    [api/home-assistant/phone-approvals.ts, "{NOTICES_PER_MINUTE} a minute of one requester"]
  Refusals in the ledger:
    [kernel/policy/budget.ts, "{RECORDED_REFUSALS_PER_MINUTE} a minute of one requester"]
  Open goals: [features/goals/accept.ts, "{MOST_GOALS} of one requester, on {MOST_DEVICES} devices"]

History:
  Watched calls outside the ledger: [features/monitoring/rows.ts, "Kept for {KEPT_MS}"]
  Watched calls in the ledger:
    [kernel/policy/budget.ts, "{CHAINED_WATCHED_PER_MINUTE} a minute of one caller"]
  Incidents of ordinary devices: [features/alerts/failures.ts, "{MAX_OTHERS}"]
  Events for one automation's runs:
    [api/home-assistant/verdicts.ts, "{EVENTS_PER_MINUTE} a minute for good runs, and as many for others"]
  Asking why not:
    [
      features/causes/automations.ts,
      "{QUESTIONS_PER_MINUTE} times a minute, and {OWN_QUESTIONS_PER_MINUTE} for one requester",
    ]
  A receipt's trace:
    [
      model/trace.ts,
      "{MAX_TRACE_DEPTH} steps back and {MAX_TRACE_ENTRIES} entries, and then it is `truncated`",
    ]
  An import: [features/history/transfer-operations.ts, "{MAX_IMPORT_BYTES}, and it needs as much free space"]

Connections:
  One requester over HTTP and MCP:
    [
      api/http/allowance.ts,
      "{MOST_REQUESTS} requests under way, and {MOST_BYTES} of unfinished uploads and unread answers",
    ]
  Connections with nobody signed in: [api/http/connections.ts, "{MOST_IDLE}"]
  Wrong tokens from one address: [api/http/throttle.ts, "{FREE_GUESSES}, and then one every {GUESS_EVERY_MS}"]
  Event streams:
    [api/http/event-feeds.ts, "{MOST_STREAMS} of one requester, and {MOST_STREAMS_IN_ALL} in all"]
  Receipts kept while the broker is away: [api/mqtt/api.ts, "{MAX_UNDELIVERED}"]
  The hub's own broker:
    [links/broker-connections.ts, "{MAX_PACKET_BYTES} a packet, and {MAX_HELD_BYTES} unread in all"]
  Its persistent sessions: [links/broker-queues.ts, "{MAX_QUEUED} unacknowledged messages each"]
  The Wyoming port:
    [api/wyoming/server.ts, "{MOST_IDLE} idle connections, and {MOST_SENTENCES} sentences under way"]

Voice and memory:
  A sentence: [model/request.ts, "{MAX_SENTENCE} characters"]
  Follow-ups: [features/assist/memory.ts, "{KEPT_MS}, and {PENDING_MS} to answer a question"]
  One memory:
    [
      features/beliefs/memory.ts,
      "{MOST_RETAINED} remembered statements, and {MOST_WORKING} mentioned ones for {WORKING_MS}",
    ]
  Your own questions: [features/beliefs/questions.ts, "{MOST_QUESTIONS}"]
  The model's host: [links/ollama/host.ts, "{MOST_AT_ONCE} calls at a time, and {LOAD_MS} to load a model"]
  A machine of your own:
    [
      features/beliefs/arbiter/machine/schema.ts,
      "{MAX_BYTES}, with {MAX_STATES} states nested {MAX_STATE_DEPTH} deep",
    ]

Agents and drivers:
  An MCP message: [api/mcp/endpoint.ts, "{MAX_MESSAGE_BYTES}, and no batches"]
  Tasks under way: [features/tasks/tasks.ts, "{MAX_LIVE_TASKS} of one creator"]
  One task: [features/tasks/task.ts, "{MAX_LINES} devices, and as many checks"]
  Pictures: [features/cameras/pictures.ts, "{PICTURES_PER_MINUTE} a minute of one requester"]
  Drivers: [features/drivers/proposals.ts, "{MAX_TOOLS}, and {MAX_PENDING} of one author without a grant"]
  A driver's source: [sandbox/manifest.ts, "{MAX_SOURCE_BYTES}, with {MAX_NEEDS} needs"]
  One run of a driver: [sandbox/program.ts, "{MAX_CALLS} calls, and {MEMORY_MB} MB of memory"]
  Its time: [sandbox/sandbox.ts, "{RUN_MS}"]

Devices on the network:
  Listed devices: [attestors/discovery/table.ts, "{MOST_LISTED}"]
  Uploads:
    [
      links/documents.ts,
      "{MAX_DOCUMENT_BYTES} a document, {MAX_PICTURE_BYTES} a picture and {MAX_TOTAL_BYTES} in all, kept for {KEPT_MS}",
    ]
  Zigbee2MQTT: [attestors/zigbee2mqtt/messages.ts, "{MAX_DEVICES} devices and {MAX_GROUPS} groups"]
