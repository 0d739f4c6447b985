import type { ReactNode } from 'react';
import type { Action, ActionId } from '../shared/actions';
import { Icon, type IconName } from '../shared/Icon';
import { focusTable, useTable, useView } from '../store/hooks';

/** An action, if this table has it. */
export const useAction = (id: ActionId): Action | undefined =>
  useView((view) => view.actions.find((each) => each.id === id));

interface Props {
  id: ActionId;
  /** Replaces the action's own label. */
  label?: string;
  icon?: IconName;
  showsKey?: boolean;
  /** A key to show in place of the action's own. */
  keyName?: string;
  primary?: boolean;
  /** Replaces running the action. */
  onPress?(): void;
}

/** Renders nothing for an action that this table does not have. */
export function ActionButton(props: Props): ReactNode {
  const { id, label, icon, showsKey, keyName, primary, onPress } = props;
  const table = useTable();
  const action = useAction(id);
  // Only the toolbar keeps a place for what cannot be done just now.
  if (!action || (!action.enabled && !icon)) return null;
  const { enabled } = action;
  const key = keyName ?? (showsKey && action.key);
  return (
    <button
      type="button"
      className={`kl-button kl-${id}${primary ? ' kl-primary' : ''}`}
      // Not `disabled`, which would drop the focus of a player who has just undone the first move.
      aria-disabled={!enabled}
      // There is seldom anything to redo, and until there is, Tab need not stop here.
      tabIndex={id === 'redo' && !enabled ? -1 : undefined}
      onClick={(event) => {
        // After a click, Space should draw a card and not press this button again.
        if (event.detail) focusTable(table);
        if (onPress) onPress();
        else table.commands.run(action.id);
      }}
    >
      {icon && <Icon name={icon} />}
      <span className="kl-label">{label ?? action.label}</span>
      {key && (
        <kbd className="kl-key" aria-hidden>
          {key}
        </kbd>
      )}
    </button>
  );
}
