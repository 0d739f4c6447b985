import type { KeyboardEvent, MouseEvent } from 'react';

const ARROW_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

/** Arrows walk the table's buttons, and each button answers to its own `aria-keyshortcuts`. */
export function handleKey(event: KeyboardEvent<HTMLElement>): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>('[aria-keyshortcuts]')];
  const step = ARROW_STEPS[event.key];
  const shortcut = buttons.find(
    (button) => button.getAttribute('aria-keyshortcuts') === event.key.toUpperCase(),
  );
  if (step) {
    const at = buttons.findIndex((button) => button === event.target);
    buttons.at((at + step) % buttons.length)?.focus();
  } else if (shortcut && !event.repeat) {
    shortcut.click();
  }
  // A held Enter would draw a card and throw it straight away.
  if (step || shortcut || (event.repeat && event.key === 'Enter')) event.preventDefault();
}

/** The second half of a double click would land on whatever the first half put there. */
export function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}
