/** Something that a button, a key or `run` can do. */
export type ActionId =
  | 'draw'
  | 'undo'
  | 'redo'
  | 'hint'
  | 'auto'
  | 'verdict'
  | 'rewind'
  | 'showMe'
  | 'review'
  | 'finish'
  | 'newGame'
  | 'restart'
  | 'daily'
  | 'calendar'
  | 'chooseDeal'
  | 'unfinished'
  | 'keepCopy'
  | 'otherCopy'
  | 'clock'
  | 'settings'
  | 'statistics'
  | 'help'
  | 'actions'
  | 'retryLoad'
  | 'playUnsaved';

/** A row of the action list. */
export interface Action {
  id: ActionId;
  label: string;
  /** Its first key, ready to show, or `null` if it has none. */
  key: string | null;
  enabled: boolean;
}
