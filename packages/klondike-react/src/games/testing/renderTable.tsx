import { act, fireEvent, render } from '@testing-library/react';
import { StrictMode } from 'react';
import { Klondike, createKlondikeStore } from 'klondike-react';
import type { TableProps } from '../../root/props';
import type { Settings } from '../../shared/settings';

// These are asked for at every key, and `getByRole` would match the whole stylesheet each time.
export const root = () => document.querySelector<HTMLElement>('[role=application]')!;
export const status = () => root().querySelector('[role=status]')!.textContent;
export const spoken = () => root().querySelector(':scope > [aria-live]')!.textContent;
export const card = (id: string) => root().querySelector<HTMLElement>(`[data-card="${id}"]`)!;

/** Presses keys such as `Enter` or `Mod+k`, and tells whether the table kept the last for itself. */
export function press(...keys: string[]): boolean {
  const kept = keys.map((chord) => {
    const key = chord.replace(/^(Shift\+)?(Mod\+)?/, '').replace('Space', ' ');
    const event = { key, ctrlKey: chord.includes('Mod+'), shiftKey: chord.startsWith('Shift+') };
    const { activeElement } = document;
    return !fireEvent.keyDown(root().contains(activeElement) ? activeElement! : root(), event);
  });
  return kept.at(-1)!;
}

/** A mounted Klondike that keeps nothing, at deal 1 unless the options say otherwise. */
export function renderKlondike(
  options: Parameters<typeof createKlondikeStore>[0] = {},
  props: TableProps<unknown> & Pick<Settings, 'autoHome' | 'hints'> = {},
) {
  const store = createKlondikeStore({ persistence: null, deal: 1, ...options });
  const table = (more?: TableProps<unknown>) => (
    <StrictMode>
      <Klondike store={store} {...props} {...more} />
    </StrictMode>
  );
  const { rerender, unmount } = render(table());
  return {
    store,
    game: store.getState,
    unmount,
    setProps: (more: TableProps<unknown>) => rerender(table(more)),
    call: (change: (game: ReturnType<typeof store.getState>) => void) =>
      act(() => void change(store.getState())),
  };
}
