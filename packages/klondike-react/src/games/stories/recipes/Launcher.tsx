import { Klondike, createKlondikeStore, useSolitaire, type ActionId } from 'klondike-react';
import { useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { CommandList } from './CommandList';
import './launcher.css';

// The prompts stay on: they ask before a game is given up, and show the result.
const CHROME = { status: false, panel: false, toolbar: false, dialogs: false };

export function Launcher(): ReactElement {
  const [store] = useState(() =>
    createKlondikeStore({ deal: 24, assist: true, persistence: null }),
  );
  const status = useSolitaire(store, (game) => game.status);
  const moveCount = useSolitaire(store, (game) => game.moveCount);
  const actions = useSolitaire(store, (game) => game.actions);
  const [isListing, setListing] = useState(false);
  const table = useRef<HTMLDivElement>(null);

  function closeList(): void {
    table.current?.focus();
    setListing(false);
  }

  function run(id: ActionId): void {
    closeList();
    store.getState().run(id);
  }

  // Keys that the table does not use bubble up to here.
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key.toLowerCase() !== 'k' || !(event.metaKey || event.ctrlKey)) return;
    event.preventDefault();
    event.stopPropagation();
    if (isListing) closeList();
    else setListing(true);
  }

  return (
    <section className="launcher" aria-label="Launcher" onKeyDown={onKeyDown}>
      <header>
        <b>Solitaire</b>
        {/* Not a live region: the table speaks for itself. */}
        <span>{status}</span>
      </header>
      <Klondike
        ref={table}
        store={store}
        theme="midnight"
        clock={false}
        chrome={CHROME}
        keymap={{ actions: false }}
      />
      <footer>
        <span>Moves: {moveCount}</span>
        <button
          aria-expanded={isListing}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => (isListing ? closeList() : setListing(true))}
        >
          Commands <kbd>⌘K</kbd>
        </button>
      </footer>
      {isListing && (
        <CommandList
          actions={actions.filter((action) => action.enabled)}
          onRun={run}
          onEscape={closeList}
          onBlur={() => setListing(false)}
        />
      )}
    </section>
  );
}
