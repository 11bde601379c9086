import { css } from "lit";

/** The measures are those of Home Assistant's tile card, and every colour comes from its theme. */
export const sharedStyles = css`
  :host {
    display: block;
    color: var(--primary-text-color);
    font-size: var(--ha-font-size-m, 14px);
    --small: var(--ha-font-size-s, 12px);
    --medium: var(--ha-font-weight-medium, 500);
    --radius: var(--ha-border-radius-lg, 12px);
    --fade: var(--ha-animation-duration-fast, 150ms);
    --fill: color-mix(in srgb, var(--state-inactive-color) 16%, transparent);
    /* The theme's own colours are too pale for small text. */
    --link: color-mix(in srgb, var(--primary-color) 60%, var(--primary-text-color));
  }
  * { box-sizing: border-box; }
  h1, h2, h3, p, ul, ol { margin: 0; padding: 0; list-style: none; }
  h3 { padding: 12px 16px 4px; font-size: var(--small); font-weight: var(--medium); letter-spacing: 0.4px; color: var(--secondary-text-color); }
  button, input, select { font: inherit; color: inherit; }
  button { padding: 0; border: 0; background: none; text-align: start; cursor: pointer; }
  :focus-visible { outline: 2px solid var(--primary-color); outline-offset: -2px; }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  .icon { flex: none; width: 24px; height: 24px; fill: currentColor; }
  ha-icon { display: flex; --mdc-icon-size: 100%; }

  .good { --tone: var(--success-color); }
  .bad { --tone: var(--error-color); }
  .doubt { --tone: var(--warning-color); }
  .busy { --tone: var(--info-color); }
  .quiet { --tone: var(--state-inactive-color); }
  .badge, .notice, .chip { background: color-mix(in srgb, var(--tone) 20%, transparent); }

  .row { display: flex; align-items: center; gap: 10px; width: 100%; min-width: 0; min-height: 56px; padding: 8px 10px; border-radius: var(--radius); }
  .badge { display: grid; flex: none; place-items: center; width: 36px; height: 36px; border-radius: 50%; color: var(--tone); transition: background var(--fade), color var(--fade); }
  button.row:hover .badge { background: color-mix(in srgb, var(--tone) 35%, transparent); }
  .lines { display: flex; flex: 1; flex-direction: column; min-width: 0; }
  .name, .detail { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .name { font-weight: var(--medium); line-height: 20px; letter-spacing: 0.1px; }
  .detail { font-size: var(--small); line-height: 16px; letter-spacing: 0.4px; }
  .soft { color: var(--secondary-text-color); }
  .wrap { white-space: normal; overflow-wrap: anywhere; }
  p.detail { padding: 0 12px 10px; }
  .facts { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 8px; font-variant-numeric: tabular-nums; }
  .chip { padding: 1px 8px; border-radius: 10px; font-size: var(--small); line-height: 16px; white-space: nowrap; }

  .progress { display: flex; flex: none; gap: 2px; padding-inline-end: 4px; }
  .progress i { width: 12px; height: 4px; border-radius: 2px; background: var(--fill); transition: background var(--fade); }
  .progress .lit { background: var(--info-color); }

  .controls { display: flex; gap: 12px; padding: 0 12px 12px; }
  .button { display: inline-flex; flex: 1; align-items: center; justify-content: center; gap: 8px; min-height: 42px; padding: 0 12px; border-radius: var(--radius); background: var(--fill); font-weight: var(--medium); text-align: center; text-decoration: none; color: inherit; transition: filter var(--fade), opacity var(--fade); }
  .button:hover { filter: brightness(0.92); }
  .button.primary { background: color-mix(in srgb, var(--primary-color) 22%, transparent); color: color-mix(in srgb, var(--primary-color) 45%, var(--primary-text-color)); }
  .button.danger { background: color-mix(in srgb, var(--error-color) 20%, transparent); color: color-mix(in srgb, var(--error-color) 45%, var(--primary-text-color)); }
  .button.plain { background: none; color: var(--link); }
  .button.small { flex: none; min-width: 36px; min-height: 36px; }
  .button.small:has(.icon) { padding: 0; }
  .button .icon { width: 20px; height: 20px; }
  .button[aria-disabled="true"], .button:disabled { opacity: 0.5; cursor: default; }
  .round { display: grid; flex: none; place-items: center; width: 40px; height: 40px; border-radius: 50%; color: var(--secondary-text-color); }
  .round:hover { background: var(--fill); }

  [data-moved] { pointer-events: none; }
  .device { display: flex; align-items: center; }
  .device > .row { flex: 1; min-height: 60px; padding-block: 2px; color: inherit; text-decoration: none; }
  .outcome { display: flex; align-items: center; gap: 4px; font-weight: var(--medium); color: color-mix(in srgb, var(--tone) 50%, var(--primary-text-color)); }
  .outcome .icon { width: 14px; height: 14px; }
  .actions { display: flex; flex: none; align-items: center; justify-content: end; gap: 6px; margin-inline-start: auto; padding-block: 6px; padding-inline-end: 12px; }
  .switch { display: flex; width: 64px; height: 36px; border-radius: var(--radius); background: color-mix(in srgb, var(--tone) 20%, transparent); }
  .switch:disabled, .dimmer:disabled { opacity: 0.4; cursor: default; }
  .switch::before { content: ""; width: 50%; height: 100%; border-radius: inherit; background: var(--tone); transition: margin var(--fade); }
  .switch[aria-checked="true"]::before { margin-inline-start: 50%; }
  .code { width: 64px; height: 36px; padding: 0 8px; border: 0; border-radius: var(--radius); background: var(--fill); }
  .dimmer { appearance: none; width: 100%; height: 42px; margin: 0; border-radius: var(--radius); cursor: pointer; background: linear-gradient(to right, var(--tone) var(--edge), color-mix(in srgb, var(--tone) 20%, transparent) var(--edge)); --edge: calc(16px + (100% - 16px) * var(--level)); }
  .dimmer::-webkit-slider-thumb { appearance: none; box-sizing: content-box; width: 4px; height: 20px; border-inline: 6px solid transparent; border-radius: 8px / 2px; background: #fff padding-box; }
  .dimmer::-moz-range-thumb { width: 4px; height: 20px; border: 0; background: #fff; }

  .goal { display: flex; align-items: center; padding-inline-end: 12px; font-variant-numeric: tabular-nums; }

  :is(.approval, .answered) + li { border-top: 1px solid var(--divider-color); }
  .answered :is([role="timer"], .always) { visibility: hidden; }
  .answered > .row .badge { --tone: var(--state-inactive-color); }
  .instead { display: flex; flex: 1; align-items: center; gap: 8px; height: 42px; padding: 0 10px; border-radius: var(--radius); background: color-mix(in srgb, var(--tone) 12%, transparent); }
  .instead .icon { color: var(--tone); }
  .instead .detail { max-height: 32px; white-space: normal; }
  .notice { display: flex; align-items: center; gap: 10px; margin: 4px 12px 12px; padding: 8px 10px; border-radius: 8px; line-height: 20px; overflow-wrap: anywhere; }
  .notice .icon { color: var(--tone); }
  .skeleton .badge, .skeleton i { background: var(--fill); animation: pulse 1s infinite alternate; }
  .skeleton i { width: 45%; height: 10px; margin: 3px 0; border-radius: 5px; }
  .skeleton i + i { width: 30%; }
  @keyframes pulse { to { opacity: 0.4; } }

  dialog { width: min(560px, 100vw - 16px); max-width: none; max-height: min(720px, 100dvh - 32px); padding: 0; border: 1px solid var(--divider-color); border-radius: var(--ha-dialog-border-radius, 24px); color: inherit; background: var(--card-background-color); }
  dialog[open] { display: flex; flex-direction: column; }
  dialog::backdrop { background: rgb(0 0 0 / 50%); }
  dialog header { display: flex; align-items: center; gap: 8px; padding: 12px 20px 4px 14px; }
  dialog h2 { font-size: var(--ha-font-size-xl, 20px); font-weight: var(--medium); overflow-wrap: anywhere; }
  dialog .body { overflow: auto; padding: 0 6px 8px; }
  dialog.question { width: min(420px, 100vw - 32px); }
  dialog.question header { padding: 20px 24px 8px; }
  dialog.question p.text { padding: 0 18px; line-height: 20px; white-space: pre-line; }
  dialog.question .controls { padding: 20px 14px 12px; }
  .chain { padding: 4px 10px 8px; }
  .chain li { position: relative; display: flex; align-items: start; gap: 10px; padding-bottom: 14px; line-height: 20px; }
  .chain li:not(:last-child)::before { content: ""; position: absolute; inset: 36px auto 0; inset-inline-start: 17px; width: 2px; background: var(--divider-color); }
  .chain .quiet { color: var(--secondary-text-color); }
  .chain .icon { width: 20px; height: 20px; }

  @media (prefers-reduced-motion) { * { animation: none !important; transition: none !important; } }
  @media (forced-colors: active) { .button, .switch, .switch::before, .progress .lit { border: 1px solid; } }
`;
