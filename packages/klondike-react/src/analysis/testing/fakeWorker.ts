import { vi } from 'vitest';
import type { JobReply } from '../jobs';

/** Puts a Worker in place that does nothing until the test speaks for it. */
export function installFakeWorker() {
  const workers: FakeWorker[] = [];
  class FakeWorker {
    onmessage?: (event: { data: JobReply }) => void;
    onerror?: (event: Event) => void;
    postMessage = vi.fn();
    terminate = vi.fn();
    constructor() {
      workers.push(this);
    }
    say(data: JobReply): void {
      this.onmessage?.({ data });
    }
  }
  vi.stubGlobal('Worker', FakeWorker);
  vi.stubGlobal('URL', { createObjectURL: () => 'blob:solver', revokeObjectURL: vi.fn() });
  return workers;
}
