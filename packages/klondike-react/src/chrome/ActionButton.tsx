import type { ReactNode } from 'react';
import { runAction } from '../store/actions';
import type { ActionId } from '../store/types';
import { focusTable, useTable, useView } from '../table/context';
import { Icon, type IconName } from './Icon';

interface Props {
  id: ActionId;
  icon?: IconName;
  primary?: boolean;
}

/** Renders nothing for an action that this table does not have. */
export function ActionButton({ id, icon, primary }: Props): ReactNode {
  const table = useTable();
  const { session } = table;
  const action = useView((view) => view.actions.find((each) => each.id === id));
  if (!action) return null;
  const { label, key, enabled } = action;
  return (
    <button
      type="button"
      className={`kl-button kl-${id}${primary ? ' kl-primary' : ''}`}
      // Not `disabled`, which would drop the focus of a player who has just undone the first move.
      aria-disabled={!enabled}
      title={icon && label}
      onClick={(event) => {
        // After a click, Space should draw a card and not press this button again.
        if (event.detail) focusTable(table);
        // The second half of a double click is no answer to what the first half asked.
        if (event.detail > 1 && session.question) return;
        session.act(() => runAction(session, id));
      }}
    >
      {icon && <Icon name={icon} />}
      <span className="kl-label">{label}</span>
      {icon && key && <kbd aria-hidden>{key}</kbd>}
    </button>
  );
}
