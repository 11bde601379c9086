/** The store's port in memory. Receipts go through JSON, as they do on a disk. */
export function createMemoryStore() {
  const entries = [];
  const byId = new Map();
  const ids = [];
  const open = new Map();
  const copyOf = (stored) => stored && JSON.parse(JSON.stringify(stored));
  /** Most are written several times and never read, so they are parsed only when they are asked for. */
  function file(stored) {
    const { id, imported, device, requester_id, state } = stored.receipt;
    byId.set(id, {
      imported,
      device,
      requester_id,
      state,
      opened: stored.opened,
      text: JSON.stringify(stored),
    });
  }

  const store = {
    key: "a key for tests",
    chain: entries,
    commits: 0,
    /** Set to an error to have commits fail. */
    failure: undefined,
    commit(added, receipts, notes = new Map()) {
      if (store.failure) throw store.failure;
      store.commits++;
      entries.push(...added);
      for (const [name, value] of notes) {
        if (value) store.notes[name] = copyOf(value);
        else delete store.notes[name];
      }
      for (const stored of receipts) {
        if (!byId.has(stored.receipt.id)) ids.push(stored.receipt.id);
        file(stored);
        if (stored.receipt.final) open.delete(stored.opened);
        else open.set(stored.opened, stored);
      }
    },
    head: () => entries.at(-1),
    entry: (seq) => entries[seq - 1],
    entries: (from, limit) => entries.slice(Math.max(0, from - 1), Math.max(0, from - 1) + limit),
    oldest: () => 1,
    sealedPolicy: () => [],
    retention: {
      sealable: () => 0,
      overCap: () => 0,
      async redact(seqs, strip) {
        for (const seq of seqs) entries[seq - 1] = { ...entries[seq - 1], words: null, salt: null };
        for (const { opened, text } of byId.values())
          if (seqs.includes(opened)) file(strip(JSON.parse(text)));
      },
    },
    policyEntries: () => entries.filter(({ kind }) => kind === "policy"),
    receipt: (id) => (byId.has(id) ? JSON.parse(byId.get(id).text) : undefined),
    receipts({ device, requester, state, imported = false, before = Infinity, limit = Infinity }) {
      const found = [];
      for (let index = ids.length - 1; index >= 0 && found.length < limit; index--) {
        const receipt = byId.get(ids[index]);
        const fits =
          imported === !!receipt.imported &&
          (device ?? receipt.device) === receipt.device &&
          (requester ?? receipt.requester_id) === receipt.requester_id &&
          (state ?? receipt.state) === receipt.state;
        if (fits && receipt.opened < before) found.push(JSON.parse(receipt.text));
      }
      return found;
    },
    unfinished: () => [...open.values()].sort((a, b) => a.opened - b.opened).map(copyOf),
    open,
    saveHousehold() {},
    kept: [],
    notes: {},
    notesNamed: (prefix) =>
      Object.entries(store.notes).flatMap(([name, value]) => (name.startsWith(prefix) ? copyOf(value) : [])),
    lastOfEachRequester: () => store.receipts({}),
    rowCounts: () => [store.kept.length],
    lastRowOfEachRequester: () => [store.kept],
    keep(rows, keptFrom, notes) {
      if (store.failure) throw store.failure;
      const byKey = new Map([...store.kept, ...rows].map((row) => [row.key, row]));
      store.kept = [...byKey.values()].filter(({ key }) => key >= keptFrom);
      Object.assign(store.notes, JSON.parse(JSON.stringify(notes)));
    },
    rows: ({ before = Infinity, limit, members: _, recent: __, imported: ___, ...equal }) =>
      store.kept
        .filter(
          (row) =>
            row.key < before &&
            Object.entries(equal).every(([name, value]) => (value ?? row[name]) === row[name]),
        )
        .sort((a, b) => b.key - a.key)
        .slice(0, limit),
    note: (name) => store.notes[name] ?? undefined,
  };
  return store;
}
