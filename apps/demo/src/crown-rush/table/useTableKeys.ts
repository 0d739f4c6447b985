import { useEffect, type RefObject } from 'react';

const ARROW_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

function handleKey(event: KeyboardEvent, table: HTMLElement): void {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
  if (document.querySelector('dialog[open], :popover-open')) return;
  const buttons = [...table.querySelectorAll<HTMLElement>('[aria-keyshortcuts]')];
  const step = ARROW_STEPS[event.key];
  // A key goes by its place in AZERTY's number row, and on a layout without Latin letters.
  const usesPlace = event.code.startsWith('Digit') || /[^ -~\p{sc=Latin}]/u.test(event.key);
  const key = usesPlace ? event.code.replace(/^Key|^Digit/, '') : event.key.toUpperCase();
  const shortcut = buttons.find((button) => button.getAttribute('aria-keyshortcuts') === key);
  if (step) {
    const at = buttons.findIndex((button) => button === event.target);
    buttons.at((at + step) % buttons.length)?.focus();
  } else if (shortcut && !event.repeat) {
    shortcut.click();
  }
  if (step || shortcut) event.preventDefault();
}

/**
 * Arrows walk the table's buttons, and each button answers to its own `aria-keyshortcuts`. The game
 * is the whole page, so its keys work wherever a click has left the focus.
 */
export function useTableKeys(table: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (table.current) handleKey(event, table.current);
    };
    document.addEventListener('keydown', listen);
    return () => document.removeEventListener('keydown', listen);
  }, [table]);
}
