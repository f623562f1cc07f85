import { at } from '@turnstone/engine';
import { runEach } from '../gnubg/driver';
import type { Match } from './match';

/** What GNU Backgammon's default analysis says about a match. Losses are in equity. */
export interface Verdict {
  /** In seat order. A decision is an unforced play, or a cube decision that is close or was made. */
  seats: { decisions: number; lostByPlays: number; lostByCube: number }[];
  /** In order, without blocked throws. */
  plays: { loss: number; veryBad: boolean }[];
}

const REPORT = `
import json
match = gnubg.match(analysis=1, boards=0, statistics=1)

def seat(stats):
    moves, cube = stats['moves'], stats['cube']
    return {
        'decisions': moves['unforced-moves'] + cube['close-cube'],
        'lostByPlays': abs(moves['error-skill']),
        # For the cube, 'error-skill' is a rate, so the kinds of error are added up.
        'lostByCube': sum(
            abs(lost) for kind, lost in cube.items()
            if kind.startswith('err-') and kind.endswith('-skill')
        ),
    }

def play(analysis):
    rated = analysis.get('moves')
    loss = rated[0]['score'] - rated[analysis['imove']]['score'] if rated else 0
    return {'loss': loss, 'veryBad': analysis.get('skill') == 'very bad'}

turns = [turn for game in match['games'] for turn in game['game'] if turn.get('move')]
print('verdict', json.dumps({
    'seats': [seat(match['stats'][side]) for side in 'XO'],
    'plays': [play(turn.get('analysis', {})) for turn in turns],
}))
`;

export async function analyse(match: Match): Promise<Verdict> {
  const script = ['import mat match.mat', 'analyse match', 'load python report.py'];
  const output = at(
    await runEach([script], { 'match.mat': match.toMat(), 'report.py': REPORT }),
    0,
  );
  const [, json] = /verdict (\{.*)/.exec(output) ?? [];
  if (!json) throw new Error(`gnubg gave no analysis:\n${output.slice(-2000)}`);
  return JSON.parse(json) as Verdict;
}
