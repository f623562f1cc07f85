import { notationOf, rules, type Event } from '@turnstone/backgammon';
import { at } from '@turnstone/engine';
import { runEach } from '../gnubg/driver';
import type { Finding } from './finding';
import type { Match } from './matches';

const PRINT_IDS = `> print('ids', gnubg.positionid(), gnubg.matchid())`;

/** Plays each match again in gnubg, in our notation, and compares both IDs after every move. */
export async function checkIds(matches: Match[]): Promise<Finding> {
  const scripts = matches.map((match) =>
    match.flatMap(({ events, state }) => [
      ...events.flatMap((event) => commandsFor(event, state.options.length)),
      PRINT_IDS,
    ]),
  );
  const faults = (await runEach(scripts)).flatMap((output, index) => {
    const theirs = [...output.matchAll(/ids (\S+ \S+)$/gm)].map(([, ids]) => ids);
    for (const [move, { state, events }] of at(matches, index).entries()) {
      const { positionId, matchId } = rules.view(state, 'spectator');
      if (theirs[move] === `${positionId} ${matchId}`) continue;
      const after = events.map(({ type }) => type).join(', ');
      return `match ${index}, after ${after}: ours ${positionId} ${matchId}, gnubg's ${theirs[move]}`;
    }
    return [];
  });
  return { checked: `IDs of ${matches.flat().length} positions`, faults };
}

/** It asks for the dice of a new game or a roll, and takes them from the next line. */
function commandsFor(event: Event, length: number): string[] {
  switch (event.type) {
    case 'game-started':
      return event.game === 1 ? [`new match ${length}`, 'new game'] : ['new game'];
    case 'opened':
      return [event.dice.join(' ')];
    case 'rolled':
      return ['roll', event.dice.join(' ')];
    case 'played':
      return [`move ${notationOf(event.steps)}`];
    case 'conceded':
      return [`resign ${event.win}`];
    case 'game-won':
      return [];
    default:
      return [ANSWERS[event.type]];
  }
}

const ANSWERS = {
  doubled: 'double',
  took: 'take',
  dropped: 'drop',
  accepted: 'accept',
  declined: 'decline',
};
