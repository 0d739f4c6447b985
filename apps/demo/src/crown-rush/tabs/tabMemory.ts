// What a tab needs after a reload. Where storage is blocked, play goes on without it.

type Role = 'host' | 'guest';

const keyOf = (code: string, role: Role): string => `crown-rush:${role}:${code}`;

export function recall(code: string, role: Role): string | null {
  try {
    return sessionStorage.getItem(keyOf(code, role));
  } catch {
    return null;
  }
}

export function remember(code: string, role: Role, text: string): void {
  try {
    sessionStorage.setItem(keyOf(code, role), text);
  } catch {
    // A reload will then find the room closed, and say so.
  }
}
