import { css } from "lit";

export const styles = css`
  .settings .card:not(:has(> h2)) { padding-top: 4px; }
  .settings .intro { padding: 8px 16px 4px; line-height: 20px; }
  .settings .none { padding-block: 12px; }
  .settings :is(h2, .help) + .none { padding-top: 0; }
  .settings .foot { display: flex; flex-wrap: wrap; align-items: center; justify-content: end; gap: 8px; padding: 8px 16px 12px; }
  .settings .foot > span { flex: 1; }
  .settings .foot .button { max-width: 100%; }
  .settings fieldset { min-width: 0; margin: 0; padding: 0 16px 12px; border: 0; }
  .settings legend { padding: 0 0 4px; font-weight: var(--medium); overflow-wrap: anywhere; }
  .settings .ticks { display: grid; grid-template-columns: repeat(auto-fill, minmax(140px, 1fr)); gap: 0 12px; }
  .settings .ticks label { min-height: 40px; gap: 10px; overflow-wrap: anywhere; }
  .settings .ticks > span { grid-column: 1 / -1; }
  .settings .options label { display: flex; gap: 14px; padding-block: 6px; cursor: pointer; }
  .settings .options :disabled + * { opacity: 0.6; }
  .settings input:is([type="checkbox"], [type="radio"]) { flex: none; }
  .settings .field { overflow-wrap: anywhere; }
  .settings .field > attest-hub-device-picker { flex: none; }
  .settings .finding > .item:not(:has(.badge)) { flex-basis: 200px; }
  .settings .item.loose { row-gap: 0; }
  .settings .divided li + li { border-top: 1px solid var(--divider-color); }
  .settings code.source { white-space: pre-wrap; user-select: text; }
  .settings .secret { font-family: monospace; word-break: break-all; resize: none; }

  .offers { padding-top: 4px; }
  .offers .item { flex-wrap: wrap; row-gap: 6px; }
  .offers .lines { flex-basis: 240px; }
  .offers .button { margin-inline-start: auto; }

  dialog .settings { padding-top: 8px; }
  dialog .settings .item { padding-inline: 16px; }
  dialog .settings .none { padding-top: 0; }
  /* The picker's list opens over what follows it, and a dialog is only as tall as its content. */
  .settings .picks { min-height: 200px; padding: 0 16px 12px; }
  .settings .picks .field { padding-inline: 0; }
`;
