import { css } from "lit";

export const styles = css`
  code.source { white-space: pre-wrap; user-select: text; }
`;
