import { css } from "lit";

export const styles = css`
  .table li + li { border-top: 1px solid var(--divider-color); }
  .table .actions { width: 150px; }
  .record { display: grid; flex: none; grid-template-columns: 120px 96px 120px 130px; align-items: center; gap: 8px; }
  .heads { display: flex; justify-content: end; padding: 12px 158px 4px 0; }
  .chart { display: flex; align-items: center; gap: 8px; font-size: var(--small); color: var(--secondary-text-color); white-space: nowrap; }
  .chart svg { flex: none; width: 60px; height: 20px; }
  .chart line { stroke: var(--divider-color); }
  .chart rect { fill: var(--tone); }
  .chart polyline { fill: none; stroke: var(--info-color); stroke-width: 2; stroke-linejoin: round; stroke-linecap: round; }

  @media (width < 870px) {
    .table .device { flex-wrap: wrap; row-gap: 0; }
    .table .actions { width: auto; }
    .record { display: flex; flex-wrap: wrap; order: 1; width: 100%; gap: 4px 12px; margin-top: -4px; padding: 0 12px 10px 60px; }
    .record > :empty, .heads { display: none; }
  }
`;
