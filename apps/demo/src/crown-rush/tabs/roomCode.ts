/** The `room` query parameter as it was typed, which may not be a code at all. */
export const readRoomCode = (): string | null => new URLSearchParams(location.search).get('room');

export const isRoomCode = (text: string): boolean => /^[0-9a-f]{8}$/.test(text);

export const newRoomCode = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => (byte % 16).toString(16)).join(
    '',
  );

/** Puts the room in the address, so that a reload comes back to it. */
export function showRoomCode(code: string | null): void {
  const url = new URL(location.href);
  if (code === null) url.searchParams.delete('room');
  else url.searchParams.set('room', code);
  history.replaceState(history.state, '', url);
}
