/** The parts round the cards. Each is on unless it is `false`. */
export interface Chrome {
  /** The status line. */
  status?: boolean;
  /** The deal's name, the score, the moves, the time, the wins, the cards home and the keys. */
  panel?: boolean;
  /** The buttons. */
  toolbar?: boolean;
  /** The action list, the settings and the other dialogs, with the actions that open them. */
  dialogs?: boolean;
  /** The cards on the felt that ask a question or show the result. */
  prompts?: boolean;
}

export const CHROME_PARTS: (keyof Chrome)[] = ['status', 'panel', 'toolbar', 'dialogs', 'prompts'];
