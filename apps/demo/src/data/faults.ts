const FAULT_CODES = [
  'backup-too-large',
  'backup-foreign',
  'backup-too-new',
  'backup-damaged',
  'file-unreadable',
  'load-failed',
  'save-failed',
  'save-too-new',
  'unknown',
] as const;

/** The library's codes and the site's own. Its messages are in English, so the site words each. */
export type FaultCode = (typeof FAULT_CODES)[number];

export const fault = (code: FaultCode, cause: unknown): Error =>
  Object.assign(new Error(code, { cause }), { code });

export function codeOf(error: unknown): FaultCode {
  const given = error instanceof Error && 'code' in error ? error.code : undefined;
  return FAULT_CODES.find((code) => code === given) ?? 'unknown';
}
