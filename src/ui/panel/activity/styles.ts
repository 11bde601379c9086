import { css } from "lit";

export const styles = css`
  .activity > .notice { margin: 0; }
  .activity .card:not(:has(> h2)) { padding-top: 4px; }
  .activity .name { white-space: normal; overflow-wrap: anywhere; }
  .searching { display: flex; gap: 8px; }
  .searching > .button { flex: none; min-height: 40px; }
  .activity .card.filters { display: grid; grid-template-columns: repeat(auto-fit, minmax(136px, 1fr)); gap: 12px; padding: 12px 12px 6px; }
  .filters .field { min-width: 0; padding: 0; }
  .filters .field > span { font-size: var(--small); color: var(--secondary-text-color); }
  .filters .fields { grid-column: 1 / -1; justify-content: space-between; }
  .activity .gaps .card { padding: 0; }
  .gaps summary:not(.row) { color: var(--secondary-text-color); }

  .run > .row > .icon { color: var(--secondary-text-color); }
  .run > .row .detail { color: inherit; }
  .inside { margin-block-end: 8px; margin-inline-start: 31px; border-inline-start: 2px solid var(--divider-color); }
  .inside .row { min-height: 48px; padding-block: 4px; }
  .inside .badge { width: 28px; height: 28px; }
  .inside .badge .icon { width: 18px; height: 18px; }

  .marks { display: flex; flex: none; align-items: end; gap: 2px; height: 18px; }
  .marks i { width: 4px; height: 8px; border-radius: 2px; background: var(--tone); }
  .marks .bad { height: 18px; }
  .activity .footnote { padding: 0 16px; font-size: var(--small); line-height: 16px; }
`;
