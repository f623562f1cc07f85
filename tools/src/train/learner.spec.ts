import { Evaluator, Network } from '@turnstone/backgammon/training';
import { seededRandom } from '@turnstone/engine';
import { Learner, ROOM } from './learner';
import { OPENING } from './self-play';

it('teaches a network to say what it is told', () => {
  const evaluator = new Evaluator((shape) => new Network(shape, ROOM));
  const learner = new Learner(evaluator.networks.contact);
  const target = [0.05, 0.1, 0.5, 0.2, 0.1, 0.05];
  learner.randomise(seededRandom(1));

  for (let lesson = 0; lesson < 256 * 40; lesson++) {
    evaluator.clear();
    learner.correct(evaluator.evaluate(OPENING), target, 2e-4);
  }

  evaluator.clear();
  expect([...evaluator.evaluate(OPENING)]).toEqual(target.map((share) => expect.closeTo(share, 1)));
});
