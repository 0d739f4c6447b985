import { useEffect, type RefObject } from 'react';
import { isComposing } from '../../keys/keymap';
import { useIsomorphicLayoutEffect } from '../../shared/useIsomorphicLayoutEffect';
import { focusTable, useFocusReturn, useTable } from '../../store/hooks';

/** Escape closes the dialog even when Tab has taken the focus out of the table. */
function useEscapeFromOutside(): void {
  const table = useTable();
  useEffect(() => {
    const root = table.root.current;
    if (!root) return;
    const page = root.ownerDocument;
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key !== 'Escape' || event.defaultPrevented || root?.matches(':focus-within'))
        return;
      if (isComposing(event)) return;
      table.commands.closeDialog();
      if (page.activeElement === page.body) focusTable(table);
    }
    page.addEventListener('keydown', onKeyDown);
    return () => page.removeEventListener('keydown', onKeyDown);
  }, [table]);
}

/** Scrolls the dialog alone, where `scrollIntoView` would scroll the host's page as well. */
function reveal(control: HTMLElement): void {
  const box = control.parentElement?.closest('.kl-dialog-body, .kl-review');
  if (!box) return;
  const hidden = control.getBoundingClientRect().bottom - box.getBoundingClientRect().bottom;
  if (hidden > 0) box.scrollTop += hidden;
}

/** Gives a dialog the focus, and makes the table beneath it inert for as long as it is open. */
export function useModal(dialog: RefObject<HTMLElement | null>): void {
  const { root } = useTable();
  useFocusReturn(dialog);
  useEscapeFromOutside();
  useIsomorphicLayoutEffect(() => {
    const find = (selector: string): HTMLElement | null | undefined =>
      dialog.current?.querySelector<HTMLElement>(selector);
    const first = find('[data-autofocus], .kl-shown :checked:enabled') ?? find('[role=document]');
    (first ?? dialog.current)?.focus({ preventScroll: true });
    if (first) reveal(first);
    // Set by hand, because React 18 and 19 spell this attribute's values differently.
    const covered = root.current?.querySelector('.kl-main');
    covered?.setAttribute('inert', '');
    return () => covered?.removeAttribute('inert');
  }, [dialog, root]);
}
