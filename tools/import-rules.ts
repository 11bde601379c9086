/** Who may import what under src/. Biome sees circles between files, but neither between folders nor through types. */
import { posix } from "node:path";

/** A folder may import only those before it, so no circle can form. Features may also import each other. */
const LAYERS = [
  ...["lib", "model"],
  ...["ledger", "devices", "policy", "receipts", "recording", "commands", "queries"].map(
    (one) => `kernel/${one}`,
  ),
  ...[
    "kernel",
    "recording",
    "config",
    "links",
    "sandbox",
    "attestors",
    "operations",
    "features",
    "store",
    "api",
    "replay",
  ],
  ...["ui", "app", "demo", "cli", "cli.ts"],
];

/** What only these folders may import, types aside. */
const RESERVED: readonly [target: string, importers: readonly string[], why: string][] = [
  ["kernel/devices/attest.ts", ["kernel"], "only the kernel mints `attested`"],
  ["kernel/policy/sign-in.ts", ["kernel", "replay"], "only the kernel signs anyone in"],
  ["kernel/kernel.ts", ["app", "replay"], "a kernel is made in one place"],
  ["lib/system.ts", ["links", "attestors", "store", "app", "cli"], "the clock is an argument here"],
  ["attestors/", ["attestors", "app", "cli"], "only the kernel sends to a device"],
  ["store/", ["store", "app", "cli"], "only the kernel writes the ledger"],
];

/** What these folders may not import, although it comes before them. */
const BARRED: readonly [importer: string, targets: readonly string[], why: string][] = [
  ["replay/", ["links/", "api/", "store/", "attestors/"], "a replay reaches no device and writes nothing"],
  ["links/", ["kernel/"], "a link knows only the model"],
  ["sandbox/", ["kernel/"], "the sandbox knows only the model"],
];

interface Import {
  readonly file: string;
  readonly target: string;
  readonly isType: boolean;
}

function folderOf(file: string): string {
  const [top = "", second, third] = file.split("/");
  return third && (top === "kernel" || top === "features") ? `${top}/${second}` : top;
}

const isFeature = (folder: string) => folder.startsWith("features/");
const layerOf = (folder: string) => LAYERS.indexOf(isFeature(folder) ? "features" : folder);

const importsIn = (file: string, text: string): Import[] =>
  Array.from(
    text.matchAll(/\b(?:(?:import|export)( type)?\b[^;"]*?from |import\(?\s*)"(\.[^"]*)"/g),
    ([, type, path]) => ({
      file,
      target: posix.join(posix.dirname(file), path ?? ""),
      isType: !!type,
    }),
  );

function faultOf({ file, target, isType }: Import): string | undefined {
  const [from, to] = [folderOf(file), folderOf(target)];
  if (from === to) return undefined;
  if (layerOf(from) < 0 || layerOf(to) < 0) return "every folder needs a place in tools/import-rules.ts";
  if (layerOf(to) > layerOf(from)) return `${from} comes before ${to}`;
  if (isFeature(to) && !target.endsWith("/index.ts")) return "a feature is imported through its index.ts";
  if (from === "ui" && !isType && layerOf(to) > layerOf("model"))
    return "a page takes only types from the hub";
  const isOutsider = (importers: readonly string[]) => !importers.includes(file.split("/")[0] ?? "");
  const reserved = RESERVED.find(
    ([path, importers]) => !isType && target.startsWith(path) && isOutsider(importers),
  );
  const barred = BARRED.find(
    ([path, targets]) => file.startsWith(path) && targets.some((one) => target.startsWith(one)),
  );
  return (reserved ?? barred)?.[2];
}

function circleIn(imports: readonly Import[]): string[] | undefined {
  const next = new Map<string, Set<string>>();
  for (const { file, target } of imports) {
    const [from, to] = [folderOf(file), folderOf(target)];
    if (from !== to && isFeature(from) && isFeature(to))
      next.set(from, (next.get(from) ?? new Set<string>()).add(to));
  }
  const follow = (path: string[], folder: string): string[] | undefined =>
    path.includes(folder)
      ? [...path.slice(path.indexOf(folder)), folder]
      : [...(next.get(folder) ?? [])].map((to) => follow([...path, folder], to)).find(Boolean);
  return [...next.keys()].map((folder) => follow([], folder)).find(Boolean);
}

/** `sources` has the text of each file, by its path under src/. */
export function faultsIn(sources: Readonly<Record<string, string>>): string[] {
  const imports = Object.entries(sources).flatMap(([file, text]) => importsIn(file, text));
  const faults = imports.flatMap((one) => {
    const fault = faultOf(one);
    return fault ? `src/${one.file} imports ${one.target}: ${fault}` : [];
  });
  const circle = circleIn(imports);
  return circle ? [...faults, `These import each other in a circle: ${circle.join(" -> ")}`] : faults;
}
