import { css } from "lit";

export const styles = css`
  .table li + li { border-top: 1px solid var(--divider-color); }
  .table a.row:hover .name { text-decoration: underline; }
  /* Long names often differ only at their end. The padding is the room for an outcome, so that a tap moves no row. */
  .table .name { white-space: normal; overflow-wrap: anywhere; }
  .table .lines:not(:has(.outcome)) { padding-block: 8px; }
  .table .actions { min-width: 150px; }
  .record { display: grid; flex: none; grid-template-columns: 110px 160px 110px 130px; align-items: center; gap: 8px; }
  .heads { display: flex; justify-content: end; padding: 12px 150px 4px 0; }
  .chart { display: flex; align-items: center; gap: 8px; font-size: var(--small); color: var(--secondary-text-color); }
  .chart svg { flex: none; width: 60px; height: 20px; }
  .chart line { stroke: var(--divider-color); }
  .chart rect { fill: var(--tone); }
  .chart polyline { fill: none; stroke: var(--info-color); stroke-width: 2; stroke-linejoin: round; stroke-linecap: round; }
  .charts { flex-wrap: wrap; gap: 8px 24px; }

  .at-end { margin-inline-start: auto; }
  .one .device { padding-top: 8px; }
  .timeline li { position: relative; }
  .timeline .row { align-items: start; }
  .timeline li:not(:last-child)::after { content: ""; position: absolute; inset: 48px auto -4px; inset-inline-start: 31px; width: 2px; background: var(--divider-color); }

  @media (width < 1000px) {
    .table .actions { min-width: 0; }
    .table .record, .heads { display: none; }
  }

  @media (width < 520px) {
    .fields.filters > input[type="search"] { flex-basis: 100%; }
    .fields.filters > select { flex: 1 1 0; }
  }
`;
