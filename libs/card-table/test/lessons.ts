import { follow } from '../src/guides/script';

/** Does all that a script asks. Gives the learner's view as each lesson begins, and at the end. */
export function viewsOf(script) {
  const { start, tick, goOn, act } = follow(script);
  const views = {};
  let progress = start;
  for (const { text, wants } of script.lessons) {
    views[text] = script.rules.view(progress.state, 0);
    progress = wants ? wants.reduce(act, progress) : goOn(progress);
    while (progress.pending.length > 0) progress = tick(progress);
  }
  return { ...views, finished: script.rules.view(progress.state, 0) };
}
