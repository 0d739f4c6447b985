import type { BuiltInAdapter } from './types';

/**
 * Keeps saves for as long as the adapter itself is kept. Tables that share one stay in step.
 * @example
 * const persistence = createMemoryAdapter();
 * <Klondike persistence={persistence} />
 */
export function createMemoryAdapter(): BuiltInAdapter {
  const items = new Map<string, string>();
  const subscriptions = new Set<{ key: string; onChange: () => void }>();
  const getItem = (key: string): string | null => items.get(key) ?? null;

  function put(key: string, value: string | null): void {
    if (value === getItem(key)) return;
    if (value === null) items.delete(key);
    else items.set(key, value);
    for (const subscription of [...subscriptions]) {
      if (subscription.key === key) subscription.onChange();
    }
  }

  return {
    getItem,
    setItem: put,
    removeItem: (key) => put(key, null),
    listKeys: () => [...items.keys()],
    update: (key, change) => put(key, change(getItem(key))),
    subscribe(key, onChange) {
      const subscription = { key, onChange };
      subscriptions.add(subscription);
      return () => subscriptions.delete(subscription);
    },
  };
}
