import { css } from "lit";

export const panelStyles = css`
  .bar { position: sticky; top: 0; z-index: 2; display: flex; align-items: center; height: 56px; padding: 0 8px; border-bottom: 1px solid var(--divider-color); background: var(--card-background-color); }
  .heading, .end { display: flex; flex: 1 1 0; align-items: center; gap: 8px; min-width: 0; }
  .heading img { flex: none; margin: 8px; }
  h1 { overflow: hidden; font-size: 20px; font-weight: 400; text-overflow: ellipsis; white-space: nowrap; }
  .end { justify-content: end; }
  .places { display: flex; height: 100%; }
  .places a, .tabs > * { position: relative; display: flex; align-items: center; gap: 8px; padding: 2px 16px 0; border-bottom: 2px solid transparent; color: inherit; text-decoration: none; white-space: nowrap; }
  :is(.places, .tabs) [aria-current="page"] { border-color: var(--primary-color); color: var(--link); }
  .tabs { display: flex; height: 44px; overflow-x: auto; border-bottom: 1px solid var(--divider-color); font-weight: var(--medium); }
  .count { min-width: 18px; padding: 0 5px; border-radius: 9px; background: var(--warning-color); color: #000; font-size: 11px; line-height: 18px; text-align: center; }

  main { max-width: 1080px; margin: auto; padding: 16px; }
  main:focus-visible { outline: 0; }
  main > .notice, main > div > .notice { margin: 0 0 16px; }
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
  summary:not(.row) { display: flex; align-items: center; gap: 12px; min-height: 44px; padding: 8px 16px; color: var(--link); list-style: none; }
  summary:not(.row)::after { content: ""; flex: none; width: 6px; height: 6px; border: solid; border-width: 0 2px 2px 0; transform: translateY(-2px) rotate(45deg); }
  [open] > summary:not(.row)::after { transform: translateY(2px) rotate(225deg); }
  summary::-webkit-details-marker { display: none; }

  .fields { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; }
  .fields input:not([type="checkbox"]) { flex: 1 1 180px; }
  select, input:is([type="search"], [type="text"], [type="date"], [type="number"], [name]):not([type="checkbox"], [type="radio"]) { min-width: 0; max-width: 100%; height: 40px; padding: 0 10px; border: 1px solid var(--divider-color); border-radius: 10px; background: var(--card-background-color); }
  /* The same arrow as the device picker's. */
  select { appearance: none; padding-inline-end: 36px; background-image: conic-gradient(from -45deg at 50% 100%, var(--secondary-text-color) 90deg, transparent 0); background-position: right 15px center; background-size: 10px 5px; background-repeat: no-repeat; text-overflow: ellipsis; }
  .empty { line-height: 20px; }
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
  textarea { box-sizing: border-box; width: 100%; padding: 10px; border: 1px solid var(--divider-color); border-radius: 10px; background: var(--card-background-color); color: inherit; font: inherit; }


  .item { padding-block: 10px; color: inherit; text-decoration: none; }
  .card .item { gap: 14px; padding-inline: 16px; }
  :is(a, button, label).item:hover { background: color-mix(in srgb, var(--fill) 50%, transparent); }
  label.item { display: flex; cursor: pointer; }
  .item > .icon { color: var(--secondary-text-color); }
  .item .detail, .finding .detail { margin-top: 2px; font-size: 13px; line-height: 18px; letter-spacing: 0.1px; }
  .said { display: block; color: var(--primary-text-color); }
  input.toggle[role="switch"] { appearance: none; flex: none; width: 44px; height: 24px; padding: 3px; border-radius: 12px; background: var(--state-inactive-color); cursor: pointer; outline-offset: 2px; transition: background var(--fade); }
  .toggle::before { content: ""; display: block; width: 18px; height: 18px; border-radius: 50%; background: #fff; transition: margin var(--fade); }
  input.toggle[role="switch"]:checked { background: var(--primary-color); }
  .toggle:checked::before { margin-inline-start: 20px; }
  .toggle:disabled { opacity: 0.5; }
  .finding { display: flex; flex-wrap: wrap; align-items: center; }
  .finding > .item { flex: 1 1 280px; width: auto; }
  .finding:has(.remedies > :nth-child(2)) > .item { flex-basis: 340px; }
  .card :is(.goal, .approval, .answered) > .row { gap: 14px; padding-inline-start: 16px; }
  .card .goal { padding-inline-end: 16px; }
  .card > :is(.item, .finding):first-child { margin-top: 4px; }
  .remedies { display: flex; flex-wrap: wrap; justify-content: end; gap: 8px; max-width: 100%; margin-inline-start: auto; padding: 6px 16px 10px; }
  .remedies .button { max-width: 100%; }
  .field { display: flex; flex-direction: column; align-items: stretch; gap: 4px; padding: 0 16px 12px; }
  .welcome { width: 100%; max-width: 380px; margin: 6vh auto 0; }
  .welcome img { display: block; margin: 28px auto 0; }
  .card.welcome > h2 { padding: 8px 0 24px; font-size: 24px; text-align: center; }
  .blank { display: grid; justify-items: center; gap: 8px; padding: 32px 24px; text-align: center; line-height: 20px; }
  .blank > .icon { width: 48px; height: 48px; color: var(--state-inactive-color); }

  @media (width < 1000px) {
    .end { flex: none; }
    .places { position: fixed; inset: auto 0 0; height: auto; padding-bottom: env(safe-area-inset-bottom); border-top: 1px solid var(--divider-color); background: var(--card-background-color); }
    .places a { flex: 1 1 auto; flex-direction: column; justify-content: center; gap: 2px; height: 56px; padding: 0; border: 0; font-size: 11px; }
    .count { position: absolute; top: 4px; inset-inline-start: 55%; }
    main { padding: 8px 8px 80px; }
    .page, .stack, .columns { gap: 8px; }
  }

  @media (forced-colors: active) { .toggle, .toggle::before { border: 1px solid; } select { appearance: auto; } }
`;
