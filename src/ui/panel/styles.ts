import { css } from "lit";

export const panelStyles = css`
  .bar { position: sticky; top: 0; z-index: 2; display: flex; align-items: center; height: 56px; padding: 0 12px 0 20px; border-bottom: 1px solid var(--divider-color); background: var(--card-background-color); }
  .brand, .end { display: flex; flex: 1; align-items: center; gap: 12px; white-space: nowrap; }
  .brand { font-size: 20px; }
  .end { justify-content: end; }
  nav { display: flex; height: 100%; }
  nav a { position: relative; display: flex; align-items: center; gap: 8px; padding: 2px 14px 0; border-bottom: 2px solid transparent; color: inherit; text-decoration: none; }
  nav [aria-current="page"] { border-color: var(--primary-color); color: var(--link); }
  .count { min-width: 18px; padding: 0 5px; border-radius: 9px; background: var(--warning-color); color: #000; font-size: 11px; line-height: 18px; text-align: center; }

  main { max-width: 1080px; margin: auto; padding: 16px; }
  main:focus-visible { outline: 0; }
  main > .notice, main > div > .notice { margin: 0 0 16px; }
  .gaps .notice { margin: 0 0 4px; }
  main > .toast { position: fixed; inset: auto 16px 64px; z-index: 3; max-width: 520px; margin: auto; background: color-mix(in srgb, var(--tone) 20%, var(--card-background-color)); }
  .page, .stack { display: grid; grid-template-columns: minmax(0, 1fr); gap: 16px; align-content: start; }
  .page[inert] { opacity: 0.6; }
  .columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(380px, 100%), 1fr)); gap: 16px; align-items: start; }
  .narrow { width: 100%; max-width: 680px; margin: 0 auto; }
  .card { padding-bottom: 4px; border: 1px solid var(--divider-color); border-radius: var(--ha-card-border-radius, 12px); background: var(--card-background-color); }
  .card > h2 { padding: 16px 16px 8px; font-size: 18px; font-weight: 400; }
  .card .row { padding-inline: 14px; }
  .card .controls, .card p.detail { padding-inline: 16px; }
  .help { padding: 0 16px 12px; line-height: 20px; }
  a { color: var(--link); }
  summary { cursor: pointer; }
  summary:not(.row) { padding: 10px 16px; color: var(--link); }
  .belief[open] { margin: 4px 0; padding-bottom: 4px; background: color-mix(in srgb, var(--fill) 50%, transparent); }
  .belief ul .row, .verdict .row { min-height: 44px; }
  .verdict p { padding: 0 16px 6px; }
  .weight { flex: none; width: 72px; height: 8px; border-radius: 4px; background: linear-gradient(90deg, var(--tone) calc(var(--level) * 100%), var(--divider-color) 0); }
  .states { display: flex; flex-wrap: wrap; gap: 4px 0; margin: 0; padding: 8px 16px; font-size: var(--small); color: var(--secondary-text-color); list-style: none; }
  .states li:not(:last-child)::after { content: "→" / ""; padding: 0 6px; }

  .fields { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; }
  .fields input:not([type="checkbox"]) { flex: 1 1 180px; }
  select, input:is([type="search"], [type="text"], [type="date"], [type="number"], [name]):not([type="checkbox"], [type="radio"]) { min-width: 0; max-width: 100%; height: 40px; padding: 0 10px; border: 1px solid var(--divider-color); border-radius: 10px; background: var(--card-background-color); }
  ::placeholder { color: var(--secondary-text-color); opacity: 1; }
  label { display: inline-flex; align-items: center; gap: 6px; min-height: 32px; }
  input:is([type="checkbox"], [type="radio"]) { width: 18px; height: 18px; margin: 0; accent-color: var(--primary-color); }
  .choices { display: flex; flex-wrap: wrap; gap: 0 16px; margin: 0; padding: 0; border: 0; }
  .scrolls { max-height: 280px; overflow-y: auto; }
  .scrolls input { flex: none; }
  progress { display: block; width: 100%; margin-top: 8px; accent-color: var(--primary-color); }
  .row.loose { flex-wrap: wrap; }
  .row.loose .lines { flex-basis: 160px; }
  code { display: block; margin: 0 16px 12px; padding: 10px; border-radius: 8px; background: var(--fill); overflow-wrap: anywhere; user-select: all; }
  code.source { white-space: pre-wrap; user-select: text; }
  textarea { box-sizing: border-box; width: 100%; padding: 10px; border: 1px solid var(--divider-color); border-radius: 10px; background: var(--card-background-color); color: inherit; font: inherit; }

  .table li + li { border-top: 1px solid var(--divider-color); }
  .table .actions { width: 150px; }
  .record { display: grid; flex: none; grid-template-columns: 120px 96px 120px 130px; align-items: center; gap: 8px; }
  .heads { display: flex; justify-content: end; padding: 12px 158px 4px 0; }
  .chart { display: flex; align-items: center; gap: 8px; font-size: var(--small); color: var(--secondary-text-color); white-space: nowrap; }
  .chart svg { flex: none; width: 60px; height: 20px; }
  .chart line { stroke: var(--divider-color); }
  .chart rect { fill: var(--tone); }
  .chart polyline { fill: none; stroke: var(--info-color); stroke-width: 2; stroke-linejoin: round; stroke-linecap: round; }

  @media (width < 1240px) {
    nav { position: fixed; inset: auto 0 0; height: auto; overflow-x: auto; padding-bottom: env(safe-area-inset-bottom); border-top: 1px solid var(--divider-color); background: var(--card-background-color); }
    nav a { flex: 1 0 auto; flex-direction: column; justify-content: center; gap: 2px; height: 56px; padding: 0 2px; border: 0; font-size: 11px; }
    .count { position: absolute; top: 4px; inset-inline-start: 55%; }
    main { padding: 8px 8px 80px; }
    .page, .stack, .columns { gap: 8px; }
    .table .device { flex-wrap: wrap; row-gap: 0; }
    .table .actions { width: auto; }
    .record { display: flex; flex-wrap: wrap; order: 1; width: 100%; gap: 4px 12px; margin-top: -4px; padding: 0 12px 10px 60px; }
    .record > :empty, .heads { display: none; }
  }

  @media (width < 520px) {
    nav:has(> :nth-child(7)) [aria-current="false"] > span:not(.count) { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  }
`;
