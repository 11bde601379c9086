import { css } from "lit";

export const styles = css`
  .card.headline { display: flex; align-items: center; gap: 14px; min-height: 88px; padding: 16px; line-height: 20px; }
  .headline .badge { width: 48px; height: 48px; }
  .headline h2 { font-size: 20px; font-weight: 400; line-height: 28px; }
  .ruled > li + li { border-top: 1px solid var(--divider-color); }

  .week { display: flex; padding: 0 16px; font-size: var(--small); line-height: 20px; color: var(--secondary-text-color); text-align: center; }
  .week .day { flex: 1 1 0; }
  .week .column { display: flex; flex-direction: column; align-items: center; justify-content: end; gap: 1px; height: 104px; margin-bottom: 2px; border-bottom: 1px solid var(--divider-color); color: var(--primary-text-color); }
  .week i { width: min(28px, 70%); height: max(3px, 80px * var(--share)); border-radius: 3px; }
  .legend { display: flex; flex-wrap: wrap; gap: 4px 16px; padding: 8px 16px 12px; border-bottom: 1px solid var(--divider-color); font-size: var(--small); }
  .legend i { display: inline-block; width: 10px; height: 10px; margin-inline-end: 6px; border-radius: 3px; }
  /* One is filled and one is hollow, so that they differ by more than colour. */
  i.right { background: var(--success-color); forced-color-adjust: none; }
  i.left { border: 1.5px solid var(--error-color); background: color-mix(in srgb, var(--error-color) 12%, transparent); }

  .steps { display: flex; gap: 8px; padding: 8px 4px; outline: 0; }
  .steps li { flex: 1 1 0; padding-top: 8px; border-top: 4px solid var(--divider-color); color: var(--secondary-text-color); }
  .steps .reached { border-color: var(--primary-color); }
  .steps [aria-current="step"] { color: inherit; font-weight: var(--medium); }
  .turn { display: flex; justify-content: end; gap: 12px; padding-top: 4px; }
  .turn .button { flex: 0 1 180px; }
  .share { height: 10px; margin: 4px 16px 12px; border-radius: 5px; background: linear-gradient(90deg, var(--success-color) calc(var(--share) * 100%), var(--warning-color) 0); }
`;
