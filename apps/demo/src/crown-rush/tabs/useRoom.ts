import { useEffect, useRef, useState } from 'react';
import { joinRoom } from './guest';
import { hostRoom } from './host';
import { loadRoom, newRoom } from './hostedRoom';
import { claim } from './presence';
import { roomName, type RoomView, type Send, type Tab } from './protocol';

async function enter(tab: Tab, size: number | undefined): Promise<Send | undefined> {
  const room = loadRoom(tab.code) ?? (size === undefined ? undefined : newRoom(size));
  const isHost = room && (await claim(roomName(tab.code), tab.signal));
  if (tab.signal.aborted) return undefined;
  return isHost ? hostRoom(tab, room) : joinRoom(tab);
}

/** Holds the room if this tab made it, and joins it otherwise. */
export function useRoom(
  code: string,
  size: number | undefined,
): { view: RoomView; isHostSilent: boolean; send: Send } {
  const [view, show] = useState<RoomView>({ status: 'connecting' });
  const [isHostSilent, setSilent] = useState(false);
  const connection = useRef<Send>(undefined);
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    void enter({ code, signal, show, setSilent }, size).then((send) => {
      if (!signal.aborted) connection.current = send;
    });
    return () => leaving.abort();
  }, [code, size]);
  return { view, isHostSilent, send: (request) => connection.current?.(request) };
}
