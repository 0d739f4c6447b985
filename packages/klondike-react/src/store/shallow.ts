/** Whether two plain objects or arrays hold the same values. zustand's also reads maps and sets. */
export function shallow<T extends object>(a: T, b: T): boolean {
  for (const key in a) if (a[key] !== b[key]) return false;
  return Object.keys(a).length === Object.keys(b).length;
}
