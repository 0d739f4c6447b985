import { useState } from 'react';
import type { Commands } from '../store/hooks';

interface MessageFaults {
  /** It may be called during a render, before the table has a store. */
  report(cause: unknown): void;
  /** Hands the faults to the host's `onError`, until the result is called. */
  connect(commands: Commands): () => void;
}

/** A message that fails with new details each time would otherwise be reported without end. */
const MOST_REPORTS = 20;

/** A faulty message fails at every render, and the host may render for each report. */
function createMessageFaults(): MessageFaults {
  const seen = new Set<unknown>();
  const waiting: unknown[] = [];
  let connected: Commands | undefined;
  function send(): void {
    while (connected && waiting.length) connected.reportError('message-failed', waiting.shift());
  }
  return {
    report(cause) {
      const key = cause instanceof Error ? cause.message : cause;
      if (seen.has(key) || seen.size >= MOST_REPORTS) return;
      seen.add(key);
      waiting.push(cause);
      send();
    },
    connect(commands) {
      connected = commands;
      send();
      return () => (connected = undefined);
    },
  };
}

/** Collects the failures of a host's messages, and reports each kind once. */
export const useMessageFaults = (): MessageFaults => useState(createMessageFaults)[0];
