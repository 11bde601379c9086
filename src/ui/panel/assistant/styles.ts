import { css } from "lit";

export const styles = css`
  .assistant .card:not(:has(> h2)) { padding-top: 4px; }
  .assistant .card > :is(.help, .field):first-child { padding-top: 12px; }
  .assistant [role="alert"] > .notice { margin: 0; }
  .hours label { flex: 1 1 0; flex-direction: column; align-items: stretch; gap: 2px; max-width: 160px; margin-top: 4px; }
  .hours span { font-size: var(--small); color: var(--secondary-text-color); }
  .hours input[type] { flex: none; }
  .assistant .fields > select { flex: 1 1 0; min-width: 200px; }
  .assistant form.fields input[name="text"] { flex: 4 1 190px; }
  .exchanges > li { border-top: 1px solid var(--divider-color); }

  .belief > .item .detail { color: inherit; }
  .belief .inside { margin-inline-start: 33px; }
  .belief .inside .name { font-weight: 400; }
  .belief .inside .controls { padding-block: 4px; }
  .verdict .row { min-height: 44px; }
  .verdict p { padding: 0 16px 6px; }
  .weight { flex: none; width: 72px; height: 8px; border-radius: 4px; background: linear-gradient(90deg, var(--tone) calc(var(--level) * 100%), var(--divider-color) 0); }
  .states { display: flex; flex-wrap: wrap; gap: 4px 0; margin: 0; padding: 8px 16px; font-size: var(--small); color: var(--secondary-text-color); list-style: none; }
  .states li:not(:last-child)::after { content: "→" / ""; padding: 0 6px; }

  li.source { display: grid; grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) auto; align-items: center; gap: 4px 8px; padding: 0 8px 12px 16px; }
  .source .test { display: flex; align-items: center; gap: 8px; white-space: nowrap; }
  .source .test > * { flex: 1 1 auto; }
  .source .test input { width: 64px; }
  @media (width < 520px) {
    li.source { grid-template-columns: minmax(0, 1fr) auto; }
    .source > .name { grid-column: 1 / -1; }
  }
`;
