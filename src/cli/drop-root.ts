/** A container starts as root, since only root may read the Supervisor's options.json. Nothing else needs root. */
import { lchownSync, lstatSync, mkdirSync, readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../lib/errors.ts";

interface User {
  readonly uid: number;
  readonly gid: number;
}

const isToDrop = ({ uid }: User) => process.getuid?.() === 0 && uid !== 0;

export function dropRoot(user: User): void {
  if (!isToDrop(user)) return;
  process.setgroups?.([]);
  process.setgid?.(user.gid);
  process.setuid?.(user.uid);
}

/** It follows no link, which could lead root anywhere. */
function handOver(path: string, user: User, spared: string | undefined): void {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats || path === spared) return;
  if (stats.isDirectory()) for (const name of readdirSync(path)) handOver(join(path, name), user, spared);
  if (stats.uid !== user.uid || stats.gid !== user.gid) lchownSync(path, user.uid, user.gid);
}

/** Gives the data folder to the user, but for the options in it. An older version, and a restore, leave all to root. */
export function runAs({ user: ids, data, options }: { user?: string; data: string; options?: string }): void {
  if (!ids) return;
  const [, uid, gid = uid] = /^(\d+)(?::(\d+))?$/.exec(ids.trim()) ?? [];
  if (!uid) throw new Error(`--user must be a number such as 1000 or 1000:1000, not "${ids}".`);
  const user = { uid: Number(uid), gid: Number(gid) };
  if (!isToDrop(user)) return;
  try {
    mkdirSync(data, { recursive: true, mode: 0o700 });
    handOver(realpathSync(data), user, options && realpathSync(options));
    dropRoot(user);
  } catch (error) {
    throw new Error(`Cannot run as user ${ids}: ${messageOf(error)}. With ATTEST_HUB_USER=0 it stays root.`);
  }
}
