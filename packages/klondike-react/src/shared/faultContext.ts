import { createContext, type Context } from 'react';

/** Failures that name the same `group` count as one, whatever their causes. */
export type ReportFault = (
  code: 'chunk-failed' | 'paint-failed',
  cause: unknown,
  group?: string,
) => void;

/** Leads to a table's `onError`, for parts that can also be used without a table. */
export const FaultContext: Context<ReportFault> = /* @__PURE__ */ createContext<ReportFault>(
  // The browser itself logs a fetch that failed.
  (code, cause) => void (code === 'chunk-failed' || console.error(cause)),
);
