import { useEffect, useState } from 'react';

const CONFIRMATION_MS = 2500;

interface Copying {
  /** It is `refused` where the page is not secure, or the browser denies it the clipboard. */
  outcome: 'copied' | 'refused' | null;
  copy(): Promise<void>;
  dismiss(): void;
}

export function useCopy(text: string): Copying {
  const [last, setLast] = useState<{ text: string; outcome: Copying['outcome'] } | null>(null);

  useEffect(() => {
    if (last?.outcome !== 'copied') return;
    const timer = setTimeout(() => setLast(null), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [last]);

  return {
    outcome: last?.text === text ? last.outcome : null,
    async copy() {
      try {
        await navigator.clipboard.writeText(text);
        setLast({ text, outcome: 'copied' });
      } catch {
        setLast({ text, outcome: 'refused' });
      }
    },
    dismiss: () => setLast(null),
  };
}
