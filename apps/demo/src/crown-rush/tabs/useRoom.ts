import { useEffect, useRef, useState } from 'react';
import { joinRoom } from './guest';
import { hostRoom } from './host';
import { loadRoom, newRoom } from './hostedRoom';
import { claim } from './presence';
import { roomName, type Ask, type RoomView, type Tab } from './protocol';

async function enter(tab: Tab, size: number | undefined): Promise<Ask | undefined> {
  const room = loadRoom(tab.code) ?? (size === undefined ? undefined : newRoom(size));
  const isHost = room && (await claim(roomName(tab.code), tab.signal));
  if (tab.signal.aborted) return undefined;
  return isHost ? hostRoom(tab, room) : joinRoom(tab);
}

/** Holds the room if this tab made it, and joins it otherwise. */
export function useRoom(code: string, size: number | undefined): { view: RoomView; ask: Ask } {
  const [view, show] = useState<RoomView>({ status: 'connecting' });
  const connection = useRef<Promise<Ask | undefined>>(null);
  useEffect(() => {
    const leaving = new AbortController();
    connection.current = enter({ code, signal: leaving.signal, show }, size);
    return () => leaving.abort();
  }, [code, size]);
  return { view, ask: (request) => void connection.current?.then((ask) => ask?.(request)) };
}
