import { useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { isComposing } from '../../keys/keymap';
import type { Action, ActionId } from '../../shared/actions';
import { useIsomorphicLayoutEffect } from '../../shared/useIsomorphicLayoutEffect';
import { useCommands, useView } from '../../store/hooks';
import { DialogIcon } from './DialogIcon';

/** What the menu leaves out because the toolbar has a button for it. */
const IN_TOOLBAR: ActionId[] = ['undo', 'redo', 'hint', 'auto', 'finish', 'newGame'];

/** The menu's first tiles. They can nearly always be run, so a player learns where each one is. */
const FIRST_IN_MENU: ActionId[] = [
  'daily',
  'calendar',
  'chooseDeal',
  'statistics',
  'settings',
  'help',
  'restart',
  'clock',
];
const placeInMenu = ({ id }: Action): number =>
  FIRST_IN_MENU.includes(id) ? FIRST_IN_MENU.indexOf(id) : FIRST_IN_MENU.length;

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };
const MENU_STEPS: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1 };

/** Without case or accents, so that "defaire" finds "Défaire". */
const plain = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();

function matching(actions: readonly Action[], typed: string): Action[] {
  const wanted = plain(typed);
  const rank = ({ label }: Action): number => (plain(label).startsWith(wanted) ? 0 : 1);
  return actions
    .filter(({ label }) => plain(label).includes(wanted))
    .sort((a, b) => rank(a) - rank(b));
}

/**
 * Opened by a key, it is a list of every action to search. Opened by a finger or a mouse, it is a
 * short menu of those that can be run and have no other button, until the player starts to type.
 */
export function ActionList({ hasToolbar }: { hasToolbar: boolean }): ReactNode {
  const commands = useCommands();
  const words = useView((view) => view.words);
  const actions = useView((view) => view.actions).filter(({ id }) => id !== 'actions');
  const [isMenu, setMenu] = useState(!useView((view) => view.keysInUse));
  const [typed, setTyped] = useState('');
  const [chosen, setChosen] = useState<ActionId>();
  const field = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const listId = useId();
  const hasButton = (id: ActionId): boolean =>
    id === 'draw' || (hasToolbar && IN_TOOLBAR.includes(id));
  const rows = isMenu
    ? actions
        .filter(({ id, enabled }) => enabled && !hasButton(id))
        .sort((a, b) => placeInMenu(a) - placeInMenu(b))
    : matching(actions, typed);
  const usable = rows.filter((row) => row.enabled);
  const active = usable.find((row) => row.id === chosen) ?? usable[0];
  const activeId = active && listId + active.id;

  useIsomorphicLayoutEffect(() => field.current?.focus({ preventScroll: true }), [isMenu]);

  // `scrollIntoView` would scroll the host's page as well.
  useIsomorphicLayoutEffect(() => {
    const box = list.current;
    const row = box?.querySelector<HTMLElement>('[aria-selected=true]');
    if (!box || !row) return;
    const lowest = row.offsetTop + row.offsetHeight - box.clientHeight;
    box.scrollTop = Math.max(lowest, Math.min(box.scrollTop, row.offsetTop));
  }, [active?.id]);

  function onKeyDown(event: KeyboardEvent): void {
    if (!active || isComposing(event.nativeEvent)) return;
    const { key, ctrlKey, metaKey, altKey } = event;
    const step = STEPS[key] ?? (isMenu && MENU_STEPS[key]);
    if (key === 'Enter' || (isMenu && key === ' ')) commands.run(active.id);
    else if (step) setChosen(usable.at((usable.indexOf(active) + step) % usable.length)?.id);
    else if (isMenu && key.length === 1 && !ctrlKey && !metaKey && !altKey) {
      setTyped(key);
      setChosen(undefined);
      setMenu(false);
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <>
      {!isMenu && (
        <input
          ref={field}
          className="kl-input"
          role="combobox"
          aria-label={words.filterActions}
          aria-expanded={rows.length > 0}
          aria-controls={listId}
          aria-autocomplete="list"
          aria-activedescendant={activeId}
          placeholder={words.filterActions}
          autoComplete="off"
          data-autofocus
          value={typed}
          onChange={(event) => {
            setTyped(event.target.value);
            setChosen(undefined);
          }}
          onKeyDown={onKeyDown}
        />
      )}
      <div
        ref={list}
        id={listId}
        className={isMenu ? 'kl-options kl-menu' : 'kl-options'}
        role="listbox"
        aria-label={words.actions.actions}
        tabIndex={isMenu ? 0 : -1}
        hidden={rows.length === 0}
        {...(isMenu && { 'aria-activedescendant': activeId, 'data-autofocus': true, onKeyDown })}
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
            onClick={() => commands.run(row.id)}
          >
            <DialogIcon name={row.id} />
            <span>{row.label}</span> {!isMenu && row.key && <kbd className="kl-key">{row.key}</kbd>}
          </div>
        ))}
      </div>
      <div className="kl-note" aria-live="polite">
        {rows.length === 0 ? words.noActions : ''}
      </div>
    </>
  );
}
