/** A short name for a text, for use in a key. */
export function hash(text: string): string {
  // FNV-1a.
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 16777619);
  return (sum >>> 0).toString(36);
}
