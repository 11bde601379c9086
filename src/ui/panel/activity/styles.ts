import { css } from "lit";

export const styles = css`
  .gaps .notice { margin: 0 0 4px; }
`;
