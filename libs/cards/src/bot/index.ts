// What bots use to play deals out quickly. It is apart from the kit, so that no board carries it.
export * from './holding';
