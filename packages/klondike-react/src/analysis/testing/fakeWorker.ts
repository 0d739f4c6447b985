import { vi } from 'vitest';
import type { Reply } from '../protocol';

/** Puts a Worker in place that does nothing until the test speaks for it. */
export function installFakeWorker() {
  const workers: FakeWorker[] = [];
  class FakeWorker {
    onmessage?: (event: { data: Reply }) => void;
    onerror?: (event: Event) => void;
    postMessage = vi.fn();
    terminate = vi.fn();
    constructor() {
      workers.push(this);
    }
    say(data: Reply): void {
      this.onmessage?.({ data });
    }
  }
  vi.stubGlobal('Worker', FakeWorker);
  vi.stubGlobal('URL', { createObjectURL: () => 'blob:solver', revokeObjectURL: vi.fn() });
  return workers;
}
