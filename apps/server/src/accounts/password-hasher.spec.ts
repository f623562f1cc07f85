import { hashPassword, verifyPassword } from 'better-auth/crypto';
import { pathToFileURL } from 'node:url';
import { PasswordHasher } from './password-hasher';

const hasher = new PasswordHasher(pathToFileURL('dist/server/password-worker.js'));
afterAll(() => hasher.close());

describe('the threads that hash passwords', () => {
  it('accept a password that better-auth has stored, however its accents are typed', async () => {
    const hash = await hashPassword('caf\u00e9 au lait');
    const accepts = (password) => hasher.verify({ hash, password });

    const guesses = ['caf\u00e9 au lait', 'cafe\u0301 au lait', 'cafe au lait'];

    expect(await Promise.all(guesses.map(accepts))).toEqual([true, true, false]);
  });

  it('store a password as better-auth does, with a new salt each time', async () => {
    const password = 'correct horse';
    const [hash, another] = await Promise.all([hasher.hash(password), hasher.hash(password)]);

    expect(await verifyPassword({ hash, password })).toBe(true);
    expect(another).not.toBe(hash);
  });

  it.each(['', 'salt:', 'salt:short'])('accept nothing for the broken hash "%s"', async (hash) => {
    expect(await hasher.verify({ hash, password: '' })).toBe(false);
  });
});
