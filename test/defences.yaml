# Each defence of docs/contributing/threat-model.md, by whom it is against, with the files and titles of its tests.
# docs.test.ts checks that each title is real. %s and %j stand for a test's cases.

"A stranger on the network, or another web site":
  "Asks for a token on every route but those for health, signing in and the API's description":
    - api/roles.test.ts: "P5: every route answers %s as the table says"
  "Slows down guessing, and forgets a revoked token at once":
    - api/sign-in.test.ts: "are slowed, while a token that has worked from there goes on working"
    - api/http.test.ts: "are made and revoked by owners only, and outlive a restart"
  "Lets no other site use the panel's cookie":
    - api/sign-in.test.ts: "changes something only with a header that no other site can send along with it"
  "Believes ingress headers from the Supervisor's address alone":
    - api/sign-in.test.ts: "ingress headers"
  "Takes only Home Assistant's address on the Wyoming port":
    - api/wyoming.test.ts: "any other address than Home Assistant's is turned away"
  "Opens its own broker beyond loopback only with a password":
    - config/options.test.ts: "%j is refused: %s"
    - api/mqtt.test.ts: "an embedded broker that has credentials demands them"

"A guest, a child, a program, or anyone in earshot":
  "Shows each role only its own part, and nobody another's memory":
    - api/roles.test.ts: "%s reads only what the table says, by every route that reads"
    - features/beliefs/memory.test.ts: "each person's and each agent's memory is theirs alone, an owner notwithstanding"
    - kernel/ledger.test.ts: "a trace shows nothing that was recorded for a replay, which may be of devices beyond its reader"
  "Holds a guarded command for an adult, and runs it once":
    - api/roles.test.ts: "P5: an unlock by %s is %s"
    - kernel/gate.test.ts: "an unlock is held, and runs once when an adult approves"
  "Takes no approval from a voice or by MCP, even an owner's":
    - features/assist/field-cases.test.ts: "case 23, P5: not even an owner's spoken yes unlocks, and locking needs nothing"
    - api/mcp.test.ts: "P5: has its unlock held, even with an owner's token, and no tool approves"
  "Guards a command under any name, and voids an approval whose script was edited":
    - kernel/gate.test.ts: "a switch that is really a gate is guarded by every name and route, and after a rename"
    - kernel/gate.test.ts: "an approval does not cover a script that was edited since it was shown"
  "Sends nothing on a grant that was revoked meanwhile":
    - kernel/gate.test.ts: "the gate is asked again before each send"
  "Ignores taps and calls that a Home Assistant user forges":
    - lab/people.test.ts: "forged and wrong-user events do nothing, and the approver's own tap opens the lock once"
    - lab/watching.test.ts: "a call that a user forges from a phone gets no receipt, and is not retried"
  "Runs no command that a broker replays, and repeats none after a crash":
    - api/mqtt.test.ts: "a retained request is never run, and the status follows the hub"
    - kernel/ledger.test.ts: "unsent commands expire, and started ones are only read"
  "Keeps a flood from starving others or filling the ledger":
    - kernel/gate.test.ts: "one that floods starves nobody else, and its budget comes back"
    - api/mcp.test.ts: "P10: that floods waits its turn, while another is answered"
    - kernel/gate.test.ts: "a flood of refusals is answered, but does not fill the ledger"

"Whoever sends bad input":
  "Refuses a NUL, broken UTF-8, and what is too large or too deep. A refusal sends nothing, and changes nothing but the record of it.":
    - api/bad-input.test.ts: "no bad input to any route does harm, and each refusal names its cause"
    - api/bad-input.test.ts: "no bad input to any MCP tool does harm, and each refusal names its cause"
    - api/bad-input.test.ts: "no bad input on an MQTT topic does harm, and each refused receipt names its cause"
    - api/bad-input.test.ts: "no bad input to the Wyoming port does harm, and each refusal names its cause"
  "Gives text to SQLite only as a bound value":
    - sql.test.ts: "all SQL in the source is made of literals and constants"
    - api/bad-input.test.ts: "text that SQL or a search could take for its own comes back as it went in, and finds only itself"
  "Shows markup as text":
    - lab/card.test.ts: "in a %s view, %s: a name stays text, and axe finds nothing"
    - api/seeing.test.ts: "it is shown to its author and to adults, as something that cannot run"

"An outsider who writes to a model, and a model that lies":
  "Keeps calendar entries, titles and pictures from the planner":
    - features/assist/field-cases.test.ts: "case 26, P6: planted text is in no planner request, and brings no command or approval, then or later"
    - features/assist/seeing.test.ts: "P6: a sign that is held up to a camera moves nothing, and reaches neither the planner nor memory"
  "Holds what rests on such text, and each command of an agent that has read some":
    - kernel/gate.test.ts: "P6: what rests on untrusted text is held, even for an owner, and so is whatever it causes"
    - api/mcp.test.ts: "comes in a field of its own, and holds commands by every route until an owner clears the token"
  "Never speaks a model's claim that something was done":
    - features/assist/field-cases.test.ts: "case 16, P11: the model says that it is done and plans nothing, and that is never spoken"
  "Gives a rumour no weight for being passed on":
    - api/mcp.test.ts: "P7: keeps its first root and its score, however it travels"

"A faulty or hostile device":
  "Takes no acknowledgement or retained state for evidence, and lets a witness overrule a device":
    - kernel/evidence.test.ts: "an acknowledgement is not, nor is a state from before the send"
    - kernel/evidence.test.ts: "a retained message is not"
    - kernel/witnesses.test.ts: "case 10: the state says on and the plug reads 0 W, so it is never verified"
  "Commands no device that only announced itself, or took another's place, until an adult confirms it":
    - kernel/confirmations.test.ts: "holds its first command, even an owner's, and approving that confirms it"
    - kernel/confirmations.test.ts: "needs confirming again when another host claims to be it"
  "Follows no announcement or redirect to another host":
    - attestors/discovery-wire.test.ts: "no %s packet throws, or leads to another host than its sender"
    - links/lan.test.ts: "neither a URL nor a redirect leads to another host"
  "Refuses hostile XML and IPP, and lists only so many devices":
    - attestors/upnp-parsing.test.ts: "%s is no description"
    - attestors/ipp-replies.test.ts: "%s: refused as malformed or read as clean values, in silence"
    - attestors/discovery-table.test.ts: "a flood fills the list only so far, and leaves room for what a person keeps or adds"

"A tool that a model or an agent wrote":
  "Gives it no process or network of its own, and stops it at its limits":
    - sandbox/limits.test.ts: "P9: a tool has no ambient capability, and nothing is left from the last run"
    - sandbox/limits.test.ts: "stopped for %s: %s"
  "Makes only the calls that were granted, and never to itself or its broker":
    - sandbox/calls.test.ts: "P9: an undeclared port, path, method, protocol or header stops the run, caught or not"
    - features/drivers/stops.test.ts: "P9: the hub's own port and its broker's cannot be asked for"
  "Keeps its credential from it":
    - sandbox/calls.test.ts: "a tool never sees the credential, and returning its echo ends the run"
  "Ties a grant to one source":
    - features/drivers/probation.test.ts: "P9: a changed source waits for a grant and a new probation; changed needs lose the credential and the risk too"

"Whoever reads or edits the data folder":
  "Stores no token and no lock's code":
    - store/data-folder.test.ts: "no file holds a token"
    - kernel/ledger.test.ts: "a code reaches the lock, and no entry, receipt or approval; nor does a token"
  "Keeps only the words and values that it can account for":
    - features/assist/secrets.test.ts: "wherever a secret stands, it is not spilled, and the lock gets all of it or none"
    - kernel/secrets.test.ts: "nothing that is kept or told depends on the code in %s"
  "Sends speech and pictures to a cloud model only if an owner named it":
    - features/assist/cloud-models.test.ts: "a model that is remote %s is never picked"
  "Shows an entry or a receipt that was altered without the key":
    - kernel/ledger.test.ts: "a change of %s to %j is caught at that entry"
    - store/data-folder.test.ts: "P8: after %s, ledger verify names %s"
  "Takes no authority from an edited `household.json`":
    - store/data-folder.test.ts: "a household file that is %s gives no authority, and is kept aside"
  "Shows a ledger that was cut or swapped, against a published head":
    - store/data-folder.test.ts: "P8: against a published head, ledger verify catches a ledger that was cut short or swapped"
  "Shows a segment that was altered or removed, and words that went without a record":
    - store/segments.test.ts: "P8: ledger verify names a segment that %s"
    - kernel/ledger.test.ts: "an entry's shape has nothing that people wrote, and its words cannot go without a record"
  "Drops history only on the record, and lets no damaged segment stop a command":
    - store/segments.test.ts: "P8: the size cap drops the oldest segment, on the record, and the household outlives it"
    - store/segments.test.ts: "a damaged segment stops neither the start nor commands, and a search that meets it says so"
  "Uses no grant that a restored backup brought back, until an owner confirms it":
    - api/ledger.test.ts: "P5: after a restored backup routine commands go on, and a grant waits until an owner confirms it"
    - api/ledger.test.ts: "a disk image gives itself away by the head that the broker kept, and nobody else's head counts"

"Whoever looks for words that were redacted":
  "Lets only an owner redact, and records it":
    - features/history/redaction.test.ts: "it is refused to all but owners, for what is under way, and for the ledger's own records"
    - features/history/redaction.test.ts: "P8: a receipt's words go, while its shape, its links and the chain stay, and the redaction is recorded"
  "Leaves them in no file: free pages, segments and the copies of damaged files included":
    - api/ledger.test.ts: "P8: redacted words are in no file of a running hub, its logs and free pages included"
    - store/segments.test.ts: "P8: redaction reaches into a segment, which still verifies"
    - store/damage.test.ts: "what a damaged beliefs.db still holds is remembered, and the notice stays while its copy does"
  "Takes what came of them, and what quotes them":
    - features/history/redaction.test.ts: "it follows what was derived, and spares what only brought it about or was superseded by it"
    - features/history/redaction.test.ts: "a receipt's text goes from the later commands that met it on its device, and no further"
  "Lets no crash, late reading or import bring them back":
    - features/history/redaction.test.ts: "a redaction that a crash cut off is finished after the next start"
    - features/history/redaction.test.ts: "a reading that comes late does not bring the words back"
    - features/history/transfer.test.ts: "redacted words do not come back, by an old export or by a later step of the same receipt"
  "Redacts transcripts after their time, and imports none":
    - features/history/redaction.test.ts: "transcripts leave the files after their time, and the commands that came of them stay"
    - features/history/transfer.test.ts: "a request to many keeps its members, and the words of a transcript are left out"
  "Forgets all of a person's words when they ask, and clears open pages":
    - api/personal.test.ts: "“forget everything” leaves none of the speaker's words in any file, and the chain holds"
    - api/personal.test.ts: "whoever could read redacted or forgotten words is told on the stream, and without them"

"Whoever reads an export, or writes a file for import":
  "Exports no token, key, grant or other person's memory, and no inputs of a replay":
    - api/transfer.test.ts: "the command line moves history and beliefs, with no secret and no authority, and the ledger verifies"
    - features/history/transfer.test.ts: "what is recorded for a replay neither leaves in an export nor comes in with one"
  "Shows an owner no other person's transcript":
    - api/personal.test.ts: "an owner reads another's sentence neither in an export, nor in a why, nor by a search"
  "Takes no authority from a file, and sends nothing for it":
    - features/history/transfer.test.ts: "P5: an import opens no gate, sends nothing and tells no listener"
  "Takes nothing in a file as attested or trusted":
    - features/history/transfer.test.ts: "P1: an import brings nothing attested, and its why says whose word it is"
    - api/transfer.test.ts: "P6, P7: imported beliefs are untrusted, have one root and no cause, and second nobody"
  "Keeps imported receipts apart from its own":
    - features/history/transfer.test.ts: "an imported receipt cannot be taken for one of the hub's own"
    - features/history/transfer.test.ts: "a forged file cannot replace one of the hub's own receipts"
  "Writes nothing of a file that is cut, malformed, too large or too deep":
    - api/transfer.test.ts: "a file with a flaw anywhere is refused by its line, and nothing of it is written"
  "Writes no formula into a CSV, and only receipts that its reader may see":
    - api/transfer.test.ts: "a device named %j is the cell %j"
    - api/transfer.test.ts: "the CSV has the receipts that the list has, page after page, and only those that its reader may see"
