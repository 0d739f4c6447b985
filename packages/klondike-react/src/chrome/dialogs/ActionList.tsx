import { useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { runAction } from '../../store/actions';
import type { Action } from '../../store/types';
import { useBeforePaint } from '../../cards/useBeforePaint';
import { useTable, useView } from '../../table/context';
import { useWords } from './useWords';

/** Without case or accents, so that "defaire" finds "Défaire". */
const plain = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();

function matching(actions: readonly Action[], typed: string): Action[] {
  const wanted = plain(typed);
  const rank = ({ label }: Action): number => (plain(label).startsWith(wanted) ? 0 : 1);
  return actions
    .filter(({ id, label }) => id !== 'actions' && plain(label).includes(wanted))
    .sort((a, b) => rank(a) - rank(b));
}

export function ActionList(): ReactNode {
  const { session } = useTable();
  const words = useWords();
  const actions = useView((view) => view.actions);
  const usesKeys = useView((view) => view.keysInUse);
  const [typed, setTyped] = useState('');
  const [wantsKeyboard, setWantsKeyboard] = useState(usesKeys);
  const [chosen, setChosen] = useState<Action['id']>();
  const list = useRef<HTMLDivElement>(null);
  const listId = useId();
  const rows = matching(actions, typed);
  const usable = rows.filter((row) => row.enabled);
  const active = usable.find((row) => row.id === chosen) ?? usable[0];
  const run = ({ id }: Action): void => session.act(() => runAction(session, id));

  // `scrollIntoView` would scroll the host's page as well.
  useBeforePaint(() => {
    const box = list.current;
    const row = box?.querySelector<HTMLElement>('[aria-selected=true]');
    if (!box || !row) return;
    const lowest = row.offsetTop + row.offsetHeight - box.clientHeight;
    box.scrollTop = Math.max(lowest, Math.min(box.scrollTop, row.offsetTop));
  }, [active?.id]);

  function onKeyDown(event: KeyboardEvent): void {
    if (!active || event.nativeEvent.isComposing) return;
    if (event.key === 'Enter') run(active);
    else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      const next = usable.indexOf(active) + (event.key === 'ArrowUp' ? -1 : 1);
      setChosen(usable.at(next % usable.length)?.id);
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <>
      <input
        className="kl-input"
        role="combobox"
        aria-label={words.filterActions}
        aria-expanded={rows.length > 0}
        aria-controls={listId}
        aria-autocomplete="list"
        aria-activedescendant={active && listId + active.id}
        placeholder={words.filterActions}
        autoComplete="off"
        // A phone's keyboard would cover the list, so it waits for a tap on this field.
        inputMode={wantsKeyboard ? 'search' : 'none'}
        onPointerDown={() => setWantsKeyboard(true)}
        value={typed}
        onChange={(event) => {
          setTyped(event.target.value);
          setChosen(undefined);
        }}
        onKeyDown={onKeyDown}
      />
      <div
        ref={list}
        id={listId}
        className="kl-options"
        role="listbox"
        aria-label={words.actions.actions}
        tabIndex={-1}
        hidden={rows.length === 0}
      >
        {rows.map((row) => (
          <div
            key={row.id}
            id={listId + row.id}
            role="option"
            aria-selected={row === active}
            aria-disabled={!row.enabled}
            onMouseDown={(event) => event.preventDefault()}
            onMouseMove={() => row.enabled && setChosen(row.id)}
            onClick={() => run(row)}
          >
            {row.label} {row.key && <kbd>{row.key}</kbd>}
          </div>
        ))}
      </div>
      <div className="kl-note" aria-live="polite">
        {rows.length === 0 && words.noActions}
      </div>
    </>
  );
}
