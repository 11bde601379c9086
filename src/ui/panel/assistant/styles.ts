import { css } from "lit";

export const styles = css`
  .belief[open] { margin: 4px 0; padding-bottom: 4px; background: color-mix(in srgb, var(--fill) 50%, transparent); }
  .belief ul .row, .verdict .row { min-height: 44px; }
  .verdict p { padding: 0 16px 6px; }
  .weight { flex: none; width: 72px; height: 8px; border-radius: 4px; background: linear-gradient(90deg, var(--tone) calc(var(--level) * 100%), var(--divider-color) 0); }
  .states { display: flex; flex-wrap: wrap; gap: 4px 0; margin: 0; padding: 8px 16px; font-size: var(--small); color: var(--secondary-text-color); list-style: none; }
  .states li:not(:last-child)::after { content: "→" / ""; padding: 0 6px; }
`;
