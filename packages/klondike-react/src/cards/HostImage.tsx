import { useState, type ReactNode } from 'react';

/** An image in a server's HTML can fail before React listens, so make it fail again. */
function retryIfBroken(image: HTMLImageElement | null): void {
  if (image?.complete && !image.naturalWidth) image.setAttribute('src', image.src);
}

/** A picture from a host's deck, or `children` if there is none or it fails to load. */
export function HostImage({ src, children }: { src?: string; children: ReactNode }): ReactNode {
  const [failed, setFailed] = useState<string>();
  if (!src || src === failed) return children;
  return (
    <img
      className="kl-art"
      src={src}
      alt=""
      draggable={false}
      ref={retryIfBroken}
      onError={() => setFailed(src)}
    />
  );
}
