import { randomBytes, scrypt, timingSafeEqual, type ScryptOptions } from 'node:crypto';

export interface HashedPassword {
  salt: Buffer;
  hash: Buffer;
}

/** Five times the work of Node's default, which makes guessing a stolen hash that much slower. */
const COST: ScryptOptions = { N: 2 ** 14, r: 8, p: 5 };

// Two keyboards may encode the same accented letter differently, so the password is normalised.
const derive = (password: string, salt: Buffer): Promise<Buffer> =>
  new Promise((resolve, reject) => {
    scrypt(password.normalize('NFKC'), salt, 32, COST, (error, hash) =>
      error ? reject(error) : resolve(hash),
    );
  });

export async function hashPassword(password: string): Promise<HashedPassword> {
  const salt = randomBytes(16);
  return { salt, hash: await derive(password, salt) };
}

export async function isPassword(guess: string, { salt, hash }: HashedPassword): Promise<boolean> {
  return timingSafeEqual(await derive(guess, salt), hash);
}
